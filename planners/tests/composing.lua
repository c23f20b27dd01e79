-- The script of the tests in which a planner asks the built-in ones.

require("main")

nexus.planner("wrapper", {
  priority = 200,
  plan = function(intent, registry)
    if intent.goal ~= "build twice" then
      intent.notes = "Mind the gap."
      return assert(registry.plan(intent)).steps
    elseif intent.round <= 2 then
      local plan = assert(registry.plan({ goal = "build" }))
      plan.more, plan.steps[1].keep = true, false
      return plan
    end
  end,
})
