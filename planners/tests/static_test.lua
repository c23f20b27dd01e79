local test = require("nexus.test")

test("plans its steps whatever the goal", function(t)
  t.load(nil, { use = { ["planner.static"] = { steps = { "build", { tool = "look" } } } } })
  t.like(t.plan("ship"), { planner = "static", ids = { "build", "step_2" }, sequential = true })
end)

test("is checked as the script loads", function(t)
  t.load(nil, { use = { ["planner.static"] = { steps = { "biuld" } } } })
  t.raises(t.plan, 'did you mean "build"')
end)
