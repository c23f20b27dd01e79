local test = require("nexus.test")

local HOUR = 3600

-- Returns the result, and how far the clock has moved.
local function run(t, ...)
  local start = nexus.now()
  return t.run("", { steps = { ... } }), nexus.now() - start
end

test("a run waits for as long as the test has the lock", function(t)
  t.lock("db", { duration = "2h" })
  local result, took = run(t, { id = "a", tool = "work", lock = { name = "db", timeout = "3h" } })
  t.equal({ result.status, took }, { "completed", 2 * HOUR })
end)

test("a timeout passes on the test's clock, and names the test", function(t)
  t.lock("db", { duration = "2h" })
  local result, took = run(t, { id = "a", hold = { name = "db", timeout = "1h" } })
  t.like(result, { status = "failed", error = 'the lock "db" did not come within 1h: run test has it' })
  t.equal(took, HOUR)
end)

test("a lock that comes just at the deadline is in time", function(t)
  t.lock("db", { duration = "1h" })
  t.like(run(t, { id = "a", hold = { name = "db", timeout = "1h" } }), { status = "completed" })
end)

test("with no timeout, the run is left waiting", function(t)
  t.lock("db")
  t.like(run(t, { id = "a", hold = "db" }), { status = "waiting", waiting = { { kind = "lock", lock = "db" } } })
end)

test("a replacement can let go", function(t)
  t.tool("work", t.lock("db", { duration = "1d" }))
  local result, took = run(
    t,
    { id = "a", hold = "db" },
    { id = "b", sleep = "1h" },
    { id = "c", tool = "work", depends_on = "b" }
  )
  t.equal({ result.status, took }, { "completed", HOUR })
end)

test("the test takes one slot at a time", function(t)
  local step = { id = "a", hold = { name = "db", slots = 2, timeout = "1m" } }
  t.lock("db", { slots = 2 })
  t.like(run(t, step), { status = "completed" })
  t.lock("db", { slots = 2 })
  t.like(run(t, step), { status = "failed" })
  t.raises(function()
    t.lock("db", { slots = 2 })
  end, 'the lock "db" is not free')
end)

test("items take turns on the test's clock", function(t)
  t.tool("work", function()
    nexus.sleep("1h")
  end)
  local lock, items = { name = "db", slots = 2 }, { 1, 2, 3, 4, 5 }
  local result, took = run(t, { id = "a", tool = "work", each = items, parallel = 5, timeout = "2h", lock = lock })
  t.equal({ result.status, took }, { "completed", 3 * HOUR })
end)

test("mistakes are named", function(t)
  t.raises(function()
    t.lock(" ")
  end, "the name is empty")
  t.raises(function()
    t.lock("db", { slots = 0 })
  end, "slots")
end)
