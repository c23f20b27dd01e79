-- An order as a saga: each step that takes something can give it back.
--
--   nexus run scripts/order.lua process order order_id=A-17                   completes
--   nexus run scripts/order.lua process order order_id=A-17 trouble=flaky     retries the charge
--   nexus run scripts/order.lua process order order_id=A-17 trouble=carrier   replans, and ships by post
--   nexus run scripts/order.lua process order order_id=A-17 trouble=strike    refunds, then releases
--   nexus run scripts/order.lua process order order_id=A-17 quantity=30       asks before it charges
--
-- The shop is pretend: `trouble` says what goes wrong in it.

local UNIT_PRICE = 42.5

nexus.inputs({
  order_id = "string",
  quantity = { type = "integer", default = 1 },
  trouble = { type = "string", enum = { "none", "flaky", "carrier", "strike" }, default = "none" },
})

nexus.tool("price_order", {
  params = { quantity = "integer" },
  read_only = true,
  run = function(args)
    return { total = args.quantity * UNIT_PRICE }
  end,
})

nexus.tool("charge_card", {
  params = { amount = "number" },
  retry = { attempts = 3, delay = "300ms" },
  timeout = "5s",
  compensate = "refund_card",
  run = function(_, ctx)
    if ctx.context.trouble == "flaky" and ctx.attempt < 3 then
      return nil, "the gateway is busy"
    end
    -- Every attempt has the same key, which is what keeps a real gateway from charging twice.
    return { receipt = ctx.key }
  end,
})

nexus.tool("refund_card", {
  params = { amount = "number" },
  run = function(args, ctx)
    local charge = ctx.uncertain and "a charge that was never confirmed" or ctx.output.receipt
    nexus.log.info(("refunded %.2f of %s"):format(args.amount, charge))
  end,
})

nexus.tool("ship", {
  params = { order_id = "string", by = { type = "string", enum = { "courier", "post" } } },
  -- A call that times out may still have sent the parcel. So that is recalled before the order is sent another way,
  -- or refunded. If it cannot be, the rollback halts, and a person decides.
  compensate = { tool = "recall_parcel", halt = true },
  run = function(args, ctx)
    local trouble = ctx.context.trouble
    if trouble == "strike" or trouble == "carrier" and args.by == "courier" then
      nexus.fail("the " .. args.by .. " is not collecting")
    end
    return args.order_id .. " shipped by " .. args.by
  end,
})

nexus.tool("recall_parcel", {
  params = { order_id = "string", by = "string" },
  run = function(args)
    nexus.log.info(("recalled %s from the %s, if they had it"):format(args.order_id, args.by))
  end,
})

nexus.step("price", {
  match = "order",
  tool = "price_order",
  inputs = { quantity = nexus.from("quantity") },
})

nexus.step("reserve", {
  match = "order",
  sh = 'echo "reserved $QUANTITY for $ORDER"',
  inputs = { ORDER = nexus.from("order_id"), QUANTITY = nexus.from("quantity") },
  compensate = { sh = 'echo "released $QUANTITY for $ORDER"' },
})

nexus.step("charge", {
  match = "order",
  tool = "charge_card",
  inputs = { amount = nexus.from("price.total") },
  depends_on = "reserve",
})

nexus.step("ship", {
  match = "order",
  tool = "ship",
  inputs = { order_id = nexus.from("order_id"), by = "courier" },
  depends_on = "charge",
})

nexus.planner("reroute", {
  plan = function(intent)
    if intent.replan and intent.replan.failed.id == "ship" then
      local inputs = { order_id = nexus.from("order_id"), by = "post" }
      return { { id = "post", tool = "ship", inputs = inputs, depends_on = "charge" } }
    end
  end,
})

nexus.gate("large-charges", {
  on = "before:tool.invoke",
  check = function(event)
    if event.tool == "charge_card" and event.args.amount > 1000 then
      return nexus.ask(("Charge %.2f?"):format(event.args.amount))
    end
  end,
})
