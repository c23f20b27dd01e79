nexus.step("pay", {
  match = "order",
  child = "charge",
  script = "billing/card.lua",
  inputs = { sum = nexus.from("sum", 5) },
})
nexus.step("ship", { match = "ship", depends_on = "pay", sh = "./ship.sh" })
nexus.step("later", { match = "later", child = "remind", script = "billing/card.lua" })
nexus.step("refer", { match = "refer", child = "ask", script = "billing/card.lua" })
nexus.step("any", {
  match = "any",
  each = { "a", "b", "c" },
  parallel = 3,
  child = nexus.text("${item}"),
  script = nexus.from("file"),
})
nexus.step("down", {
  match = "count",
  when = function(context)
    return #context.left > 0
  end,
  child = "count",
  inputs = { left = nexus.from("shorter") },
})
nexus.step("shorter", {
  match = false,
  run = function(_, ctx)
    return ctx.context.left:sub(2)
  end,
})
