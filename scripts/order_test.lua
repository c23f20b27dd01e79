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
