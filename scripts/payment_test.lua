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

-- Stands in for the shop, and returns how often each thing has been done, less what was taken back.
local function books(t)
  local done = { reserved = 0, shipped = 0, refunded = 0 }
  local takes_back = { released = "reserved", recalled = "shipped" }
  t.command("echo *", function(call)
    local verb = call.command:match('"(%a+)')
    if takes_back[verb] then
      done[takes_back[verb]] = 0
    elseif done[verb] then
      done[verb] = done[verb] + 1
    end
    return ""
  end)
  return done
end

test.drill("a payment that is taken buys one parcel, or is given back", function(t)
  t.signal("paid/A-17", { amount = 42.5 }, { after = "36h" })
  local done = books(t)
  local result = order(t)
  if result.status == "completed" and result.outputs.paid then
    t.equal(done, { reserved = 1, shipped = 1, refunded = 0 })
  else
    t.equal(done, { reserved = 0, shipped = 0, refunded = result.outputs.paid and 1 or 0 })
  end
end)

test.drill("a parcel that has gone is not refunded", { faults = { "fails", "lost" } }, function(t)
  t.signal("paid/A-17", { amount = 42.5 })
  local done = books(t)
  t.command("*recalled*", { code = 1, stderr = "the van has left" })
  order(t)
  t.equal(done.shipped > 0 and done.refunded > 0, false)
end)

test.drill("an order that is never paid keeps no stock", { depth = 1 }, function(t)
  local done = books(t)
  order(t)
  t.equal(done, { reserved = 0, shipped = 0, refunded = 0 })
end)
