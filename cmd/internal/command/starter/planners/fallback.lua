-- A planner that repairs a failed run: if the check fails, it sends the traffic elsewhere.
-- The table [planner.fallback] in nexus.toml turns it on, and gives it its options.

---@type { standby: string }
local options = nexus.options({ standby = "string" }, ...)

nexus.planner("fallback", {
  plan = function(intent)
    if intent.replan and intent.replan.failed.id == "check" then
      return { { id = "divert", sh = { "echo", "traffic goes to", options.standby } } }
    end
  end,
})
