-- Refuses a run's model requests once it has used its tokens. What a request costs is known only
-- afterwards, so those that are under way may go over.

---@type { max_tokens: integer }
local options = nexus.options({ max_tokens = "integer" }, ...)
assert(options.max_tokens > 0, "max_tokens must be at least 1")

---The step that each run is undoing: a spent budget may be the very reason for the rollback.
---@type table<string, string?>
local undoing = {}

nexus.on("step.undo", function(event)
  undoing[event.run] = event.status == "running" and event.step or nil
end)

nexus.gate("token_budget", {
  on = "before:llm.request",
  check = function(event)
    local used = event.usage.input_tokens + event.usage.output_tokens
    local compensating = event.step and event.step == undoing[event.run]
    if used >= options.max_tokens and not compensating then
      return nexus.veto(("the run has used %d of its %d tokens (max_tokens)"):format(used, options.max_tokens))
    end
  end,
})
