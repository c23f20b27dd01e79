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

test.drill("the schema changes only with a yes and a fresh snapshot, and not if the run fails", function(t)
  local version, saved, approved = 41, nil, false
  t.approve(function()
    approved, saved = true, nil -- A yes may take days, so an earlier snapshot is out of date.
    return true
  end, ANN)
  t.command("echo *snapshot*", function(call)
    if call.command:find("restored") then
      version = saved
    else
      saved = version
    end
    return ""
  end)
  t.command("echo migrated *", function()
    t.equal({ approved = approved, saved = saved }, { approved = true, saved = 41 })
    version = 42
    return ""
  end)
  local done = t.run("", { version = 42 }, { by = "bob" }).status == "completed"
  t.equal(version, done and 42 or 41)
end)
