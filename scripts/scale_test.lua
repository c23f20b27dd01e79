local test = require("nexus.test")

test("adds replicas until the level is reached", function(t)
  t.allow("echo *")
  t.like(t.run("", { requests = 900 }), { status = "completed", answer = "4 replicas, at 225 requests each" })
  t.equal(#t.calls("sh"), 3)
end)

test("adds none if the load is low", function(t)
  t.like(t.run("", { requests = 100 }), { status = "completed", rounds = 2 })
  t.equal(#t.calls("sh"), 0)
end)

test("removes all that it has added if the rounds run out", function(t)
  local added = 0
  t.command("echo *", function(call)
    added = added + (call.command:find("added") and 1 or -1)
    return ""
  end)
  t.like(t.run("", { requests = 90000 }), { status = "failed", error = "max_rounds", rollback = "done" })
  t.equal({ added, #t.calls("sh") }, { 0, 18 })
end)

test.drill("ends with just enough replicas, or with those that it began with", function(t)
  local replicas = nexus.store("replicas")
  replicas:set("first", true)
  t.command("*added the replica $NEXUS_KEY*", function(call)
    replicas:set(call.env.NEXUS_KEY, true)
    return ""
  end)
  t.command("*removed the replica $NEXUS_STEP_KEY*", function(call)
    replicas:delete(call.env.NEXUS_STEP_KEY)
    return ""
  end)
  local done = t.run("", { requests = 400 }).status == "completed"
  t.equal(#replicas:keys(), done and 2 or 1)
end)
