-- One mistake for each fault, which a plain test does not see. MENDED mends them all.
local mended = os.getenv("MENDED") ~= nil

nexus.use("agent.planexec", { max_parallel = 1 })
for _, name in ipairs({ "pay", "ship", "take", "give" }) do
  nexus.tool(name, { run = function() end })
end

nexus.step("try_to_pay", { match = "fails", tool = "pay", optional = not mended })
nexus.step("ship_paid", { match = "fails", tool = "ship", depends_on = "try_to_pay" })

nexus.step("pay_again", {
  match = "lost",
  retry = { attempts = 3 },
  run = function(_, ctx)
    nexus.call("pay", { key = mended and ctx.key or tostring(ctx.attempt) })
  end,
})

local remembered
nexus.step("note", {
  match = "crash",
  idempotent = true,
  run = function()
    remembered = "A-17"
    return remembered
  end,
})
nexus.step("use_note", {
  match = "crash",
  depends_on = "note",
  idempotent = true,
  run = function(_, ctx)
    nexus.call("ship", { order = mended and ctx.context.note or remembered })
  end,
})

nexus.step("close_shop", { match = "cancel", tool = "take" })
nexus.step("count_stock", { match = "cancel", tool = "pay", depends_on = "close_shop" })
nexus.finally("open_shop", {
  run = function(_, ctx)
    if ctx.goal == "cancel" and (mended or ctx.result.status ~= "cancelled") then
      nexus.call("give")
    end
  end,
})

nexus.step("reserve", { match = "reject", tool = "take", compensate = mended and "give" or nil })
nexus.step("confirm", { match = "reject", approve = "Keep it?", depends_on = "reserve" })

nexus.step("payment", { match = "expires", signal = "paid", timeout = "1h", optional = not mended })
nexus.step("ship_then", { match = "expires", tool = "ship", depends_on = "payment" })

nexus.step("a_pay", { match = "reordered", tool = "pay" })
nexus.step("b_ship", { match = "reordered", tool = "ship", depends_on = mended and "a_pay" or nil })
