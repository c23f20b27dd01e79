local test = require("nexus.test")

local ANN = { name = "ann", groups = { "dba" } }

test("a DBA approves what somebody else has started", function(t)
  t.allow("echo *")
  t.approve(true, ANN)
  t.like(t.run("", { version = 42 }, { by = "bob" }), { status = "completed", approvals = { { by = "ann" } } })
end)

test("not even a DBA approves their own", function(t)
  t.allow("echo *")
  t.approve(true, ANN)
  t.equal(t.run("", { version = 42 }, { by = "ann" }).status, "waiting")
end)

test("nobody else does", function(t)
  t.allow("echo *")
  t.approve(true, { name = "eve", groups = { "admin" } })
  t.equal(t.run("", { version = 42 }, { by = "bob" }).status, "waiting")
end)
