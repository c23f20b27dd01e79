local test = require("nexus.test")

test("plans the steps that match, and what they need", function(t)
  t.equal(t.plan("build").ids, { "build" })
  t.like(t.plan("ship it"), { planner = "rule", ids = { "build", "ship" }, sequential = false })
end)

test("passes if nothing matches", function(t)
  t.raises(function()
    t.plan("dance")
  end, "no planner has a plan")
end)

test("does not repeat a plan that has failed", function(t)
  t.command("make", { code = 2 })
  t.like(t.run("build"), { status = "failed" })
  t.equal(#t.calls(), 1)
end)
