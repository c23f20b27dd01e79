local test = require("nexus.test")

local function order(t, context)
  t.command("echo *", "done")
  context.order_id = "A-17"
  return t.run("process order", context)
end

test("plans the saga", function(t)
  t.equal(t.plan("process order", { order_id = "A-17" }).ids, { "price", "reserve", "charge", "ship" })
end)

test("retries a flaky charge", function(t)
  t.like(order(t, { trouble = "flaky" }), { status = "completed" })
  t.like(t.calls("charge_card"), { { error = "busy" }, { error = "busy" }, { attempt = 3, args = { amount = 42.5 } } })
end)

test("ships by post when the courier fails", function(t)
  t.tool("ship", function(args)
    return args.by == "post" and "posted" or nexus.fail("no van")
  end)
  t.like(order(t, {}), { status = "completed", replans = 1, answer = "posted" })
end)

test("refunds and releases in a strike", function(t)
  t.like(order(t, { trouble = "strike" }), { status = "failed" })
  t.like(t.calls("refund_card"), { { origin = "compensation", args = { amount = 42.5 } } })
  local commands = t.calls("sh")
  t.equal(#commands, 2)
  t.like(commands[1].command, "reserved")
  t.like(commands[2].command, "released")
end)

test("waits for a person before a large charge", function(t)
  t.like(order(t, { quantity = 30 }), { status = "waiting" })
  t.equal(t.calls("charge_card"), {})
end)

test("makes a large charge once it is approved", function(t)
  t.approve({ true })
  t.like(order(t, { quantity = 30 }), { status = "completed" })
  t.like(t.events("tool.approval.request"), { { question = "Charge 1275.00?" } })
end)

-- Stands in for the shop, and returns its books. The gateway knows a repeated charge by its key, as a real one does.
local function shop(t)
  local books, charges = { reserved = 0, paid = 0, shipped = 0 }, {}
  t.command("echo *", function(call)
    books.reserved = call.command:find("reserved") and books.reserved + 1 or 0
    return ""
  end)
  t.tool("charge_card", function(_, ctx)
    books.paid = books.paid + (charges[ctx.key] and 0 or 1)
    charges[ctx.key] = true
    return { receipt = ctx.key }
  end)
  t.tool("refund_card", function(_, ctx)
    books.paid = books.paid - (charges[ctx.step_key] and 1 or 0)
    charges[ctx.step_key] = nil
  end)
  t.tool("ship", function()
    books.shipped = books.shipped + 1
  end)
  t.tool("recall_parcel", function()
    books.shipped = math.max(0, books.shipped - 1)
  end)
  return books
end

local ALL, NOTHING = { reserved = 1, paid = 1, shipped = 1 }, { reserved = 0, paid = 0, shipped = 0 }

test.drill("an order is all or nothing", function(t)
  local books = shop(t)
  t.approve(true)
  local result = t.run("process order", { order_id = "A-17", quantity = 30 })
  t.equal(books, result.status == "completed" and ALL or NOTHING)
end)

test.drill("a parcel that has gone is neither refunded nor sent again", { faults = { "fails", "lost" } }, function(t)
  local books = shop(t)
  t.tool("recall_parcel", function()
    return books.shipped == 0 or nexus.fail("the van has left")
  end)
  t.run("process order", { order_id = "A-17" })
  t.equal(books, books.shipped > 0 and ALL or NOTHING)
end)
