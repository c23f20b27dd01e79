-- Asks before each call of the listed tools, whoever makes it. A rollback does not stop to ask.

---@type { tools: string[] }
local options = nexus.options({ tools = "tool[]" }, ...)

nexus.gate("approval_policy", {
  on = "before:tool.invoke",
  check = function(event)
    if not event.undoing and nexus.glob(options.tools, event.tool) then
      return nexus.ask(("Allow this call of %s?"):format(event.tool))
    end
  end,
})
