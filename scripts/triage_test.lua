local test = require("nexus.test")

test("pages for a full disk, with no model", function(t)
  local result = t.run("disk almost full", { host = "db1" })
  t.equal(result.planner, "rule")
  t.like(result.answer, "page: the disk of db1")
end)

test("blames a fresh deploy for errors", function(t)
  t.like(t.run("errors are up").answer, "roll back")
end)

test("leaves an unknown alert to the model", function(t)
  t.model({ { json = { risk = "low", steps = { "metrics", "log" } } }, "page: db1 is slow" })
  t.like(t.run("checkout feels slow"), { planner = "dynamic", answer = "page: db1 is slow" })
end)
