local test = require("nexus.test")

test("takes one snapshot before the database is touched", function(t)
  t.equal(t.plan("migrate").ids, { "build", "snapshot", "schema", "reindex" })
end)

test("leaves other plans as they are", function(t)
  t.equal(t.plan("build").ids, { "build" })
end)

test("does not touch the database if the snapshot fails", function(t)
  t.command("echo *", "")
  t.command("*snapshot*", { code = 1 })
  local result = t.run("migrate")
  t.like(result, { status = "failed", failed_step = "snapshot" })
  t.equal(result.outputs.schema, nil)
end)

test.drill("the database is never touched before its snapshot", { depth = 1 }, function(t)
  local saved = false
  t.command("echo *", function()
    t.equal(saved, true, "there is a snapshot")
    return ""
  end)
  t.command("echo built", "")
  t.command("*snapshot*", function()
    saved = true
    return ""
  end)
  local done = t.run("migrate").status == "completed"
  t.equal(done and not saved, false)
end)
