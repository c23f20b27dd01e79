local test = require("nexus.test")

test("plans the model's choice, and what that needs", function(t)
  t.load(nil, { use = { ["planner.select"] = {} } })
  t.model({ { json = { steps = { "ship" } } } })
  t.like(t.plan("get it out"), { planner = "select", ids = { "build", "ship" } })
end)

test("sends back a step of the model's own", function(t)
  t.load(nil, { use = { ["planner.select"] = {} } })
  t.model({ { json = { steps = { { id = "own", tool = "change" } } } }, { json = { steps = { "build" } } } })
  t.equal(t.plan("get it out").ids, { "build" })
end)

test("takes a wrapper's notes, and still asks", function(t)
  t.load("composing.lua", { use = { ["planner.select"] = {} } })
  local prompt
  t.model(function(request)
    prompt = request.messages[#request.messages].content
    return { json = { risk = "low", steps = { "build" } } }
  end)
  t.like(t.run("mend"), { status = "waiting", planner = "wrapper" })
  t.equal(prompt:match("Mind the gap"), "Mind the gap")
end)
