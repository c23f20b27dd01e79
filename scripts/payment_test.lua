local test = require("nexus.test")

local function order(t)
  t.allow("echo *")
  return t.run("", { order_id = "A-17" })
end

test("ships an order that is paid on the second day", function(t)
  t.signal("paid/A-17", { amount = 42.5 }, { after = "36h" })
  t.like(order(t), { status = "completed", answer = "shipped A-17 for 42.5" })
end)

test("ships an order whose payment came first", function(t)
  t.signal("paid/A-17", { amount = 42.5 })
  t.like(order(t), { status = "completed", answer = "shipped A-17 for 42.5" })
end)

test("cancels an order after three days, whatever else is paid", function(t)
  local start = nexus.now()
  t.signal("paid/B-2", { amount = 7 })
  t.signal("paid/A-17", { amount = 42.5 }, { after = "4d" })
  t.like(order(t), { status = "completed", answer = "cancelled A-17" })
  t.equal(nexus.now() - start, 3 * 24 * 3600)
end)
