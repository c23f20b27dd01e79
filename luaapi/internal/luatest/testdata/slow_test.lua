local test = require("nexus.test")

local function releasesWhatIsBuilt(t, check)
  local built = false
  t.tool("work", function(_, ctx)
    built = built or ctx.step == "build"
    check(built, true)
  end)
end

test.drill("a step is overtaken through a sleep", { faults = "reordered" }, function(t)
  releasesWhatIsBuilt(t, t.equal)
  t.run("sleep")
end)

test.drill("but not past a deadline", { faults = "reordered" }, function(t)
  t.approve(true)
  t.tool("work", function(_, ctx)
    return ctx.step ~= "ready" or ctx.attempt > 1
  end)
  local result = t.run("deadlines")
  t.equal(result.status, "completed", result.error)
  t.equal(result.outputs.overdue, nil)
end)

test.drill("an assertion that another quotes", { faults = { "reordered", "lost" } }, function(t)
  releasesWhatIsBuilt(t, t.equal)
  local why = t.run("beside").error
  assert(not why or why:find("timed out"), why)
end)

test.drill("assert in a replacement checks nothing", { faults = "reordered" }, function(t)
  releasesWhatIsBuilt(t, assert)
  t.run("beside")
end)
