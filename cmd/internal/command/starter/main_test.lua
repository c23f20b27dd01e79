local test = require("nexus.test")

test("builds, deploys and checks", function(t)
  t.equal(t.plan("").ids, { "build", "deploy", "check" })
end)

test("diverts the traffic if the service is down", function(t)
  t.allow("echo *")
  t.tool("health", function()
    return nil, "timed out"
  end)
  t.like(t.run(""), { status = "completed", replans = 1, answer = "traffic goes to standby-1" })
end)

-- A drill runs its function again for each thing that can go wrong: a step fails, a reply is lost, nexus crashes.
-- To see it find a mistake, take the line with `compensate` out of main.lua.
test.drill("a deploy that does not complete is withdrawn", function(t)
  local live = false -- The world, as the pretend commands below leave it.
  t.command("echo *", "done")
  t.command("*deploying*", function()
    live = true
    return "deployed"
  end)
  t.command("*withdrawing*", function()
    live = false
    return "withdrawn"
  end)
  local completed = t.run("").status == "completed"
  t.equal(live, completed, "it is live only if the run has completed")
end)
