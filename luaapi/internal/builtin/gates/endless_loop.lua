-- Fails a model step that keeps calling tools and never answers. It is on by default.

---@type { max_iterations: integer }
local options = nexus.options({ max_iterations = { type = "integer", default = 25 } }, ...)

nexus.gate("endless_loop", {
  on = "before:llm.request",
  check = function(event)
    if event.purpose == "step" and event.iteration > options.max_iterations then
      return nexus.veto(("the step has used its %d model calls (max_iterations)"):format(options.max_iterations))
    end
  end,
})
