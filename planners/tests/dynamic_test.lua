local test = require("nexus.test")

local function calling(tool)
  return { json = { risk = "low", steps = { { id = "work", tool = tool } } } }
end

test("runs a plan that only reads without asking", function(t)
  t.load(nil, { use = { ["planner.dynamic"] = {} } })
  t.model({ calling("look"), "All is well." })
  t.like(t.run("check"), { status = "completed", planner = "dynamic", answer = "All is well." })
end)

test("asks about a change, whatever risk the model claims", function(t)
  t.load(nil, { use = { ["planner.dynamic"] = {} } })
  t.model({ calling("change") })
  t.like(t.run("mend"), { status = "waiting" })
end)

test("gives up on a model that keeps to a tool that it was not offered", function(t)
  t.load(nil, { use = { ["planner.dynamic"] = { tools = { "look" } } } })
  t.model({ calling("change"), calling("change"), calling("change") })
  t.raises(t.plan, "no valid plan in 3 tries")
end)

test("takes ten steps, and sends back eleven", function(t)
  local function looks(count)
    local steps = {}
    for i = 1, count do
      steps[i] = { id = "look" .. i, tool = "look" }
    end
    return { json = { steps = steps } }
  end
  t.load(nil, { use = { ["planner.dynamic"] = {} } })
  t.model({ looks(11), looks(10) })
  t.equal(#t.plan("check").ids, 10)
end)

test("takes a wrapper's notes, and still asks", function(t)
  t.load("composing.lua", { use = { ["planner.dynamic"] = {} } })
  local prompt
  t.model(function(request)
    prompt = request.messages[#request.messages].content
    return calling("change")
  end)
  t.like(t.run("mend"), { status = "waiting", planner = "wrapper" })
  t.equal(prompt:match("Mind the gap"), "Mind the gap")
end)

test("offers a tool that has meta, and keeps that from the model", function(t)
  t.load(nil, { use = { ["planner.dynamic"] = {} } })
  t.model({ calling("change") })
  t.equal(t.plan("mend").ids, { "work" })
  t.equal(nexus.json.encode(t.events("llm.request")):find("night shift"), nil)
end)

test("shows the tools' returns, and an example that is valid but for its tools", function(t)
  t.load("example.lua", { use = { ["planner.dynamic"] = {} } })
  local system
  t.model(function(request)
    system = request.messages[1].content
    return system:match("An example.-\n({.*})\nThat ends")
  end)
  t.equal(t.plan("water the fern").ids, { "soil", "pour" })
  t.like(system, '- "example.feel" (changes nothing): Feels the soil\n  input "plant" (string): its name\n')
  t.like(system, '  returns "dry" (boolean)\n  returns "pests" (list of string {"enum":["ants"]}, optional)\n')
end)
