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
