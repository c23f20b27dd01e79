-- The script of the example in example_test.go, whose Go code provides the tool "stock".

nexus.inputs({ sku = "string" })

nexus.step("count", { tool = "stock", inputs = { sku = nexus.from("sku") } })

nexus.step("order", {
  inputs = { have = nexus.from("count.units") },
  approve = nexus.text("Only ${count.units} left of ${sku}. Order more?"),
  run = function(args)
    return "ordered " .. (10 - args.have)
  end,
})
