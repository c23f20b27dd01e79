-- The rule planner: every registered step that matches the goal, each as soon as it can start.

---@type { approval: nexus.Approval, priority: integer }
local options = nexus.options({
  approval = { type = "string", enum = { "always", "auto", "never" }, default = "never" },
  priority = { type = "integer", default = 0 },
}, ...)

nexus.planner("rule", {
  priority = options.priority,
  approval = options.approval,
  only_steps = true, -- It makes no steps of its own.
  ---@param intent nexus.Intent
  ---@param registry nexus.Registry
  ---@return nexus.Plan?
  plan = function(intent, registry)
    if intent.replan or intent.round > 1 then
      return nil -- The same rules would give the same plan again.
    end
    return { steps = registry.matching(intent), sequential = false }
  end,
})
