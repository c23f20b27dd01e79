local test = require("nexus.test")

local function record(t)
  local steps = {}
  t.tool("work", function(_, ctx)
    steps[#steps + 1] = ctx.step .. nexus.call("local_count")
  end)
  return steps
end

test.drill("a crash ends nexus.main and the script's locals, but no run", { faults = "crash", depth = 1 }, function(t)
  local steps = record(t)
  local returned = t.run()
  local expected = {
    ["before:one:crash"] = { "one1", "two2" },
    ["one:crash"] = { "one1", "two1" },
    ["after:one:crash"] = { "one1", "two1" },
    ["before:two:crash"] = { "one1", "two1" },
    ["two:crash"] = { "one1", "two2" },
    ["before:three:crash"] = { "one1", "two2", "three1" },
  }
  t.equal(steps, expected[t.faults[1]] or { "one1", "two2", "three3" })
  t.like(returned, t.faults[1] and { status = "completed" } or "the end")
  t.equal(nexus.store("loads"):get("count"), 1, "what the top level writes at a resume is dropped")
  t.equal(#t.events("agent.turn.end"), #steps - 1, "a dead process publishes nothing")
end)

test.drill("a run that an observer starts is drilled", { faults = { "crash", "lost" } }, function(t)
  local pages = 0
  t.tool("work", function()
    pages = pages + 1
  end)
  t.emit("run.attention")
  t.equal(pages, 1)
end)

local function undoFaults(t)
  t.tool("work", function(_, ctx)
    return ctx.step == "two" and nexus.fail("no") or true
  end)
  t.run()
  return t.calls("undo")[1]
end

test.drill("compensations have no faults", { depth = 1, faults = "lost" }, function(t)
  t.equal(undoFaults(t).error, nil)
end)

test.drill("but with cleanup they do", { depth = 1, faults = "lost", cleanup = true }, function(t)
  t.equal(undoFaults(t).error ~= nil, t.faults[1] == "undo:one:lost")
end)
