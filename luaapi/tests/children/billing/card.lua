nexus.inputs({ sum = "number?" })

nexus.tool("bank", {
  run = function()
    error("the real bank was called")
  end,
})

nexus.step("charge", {
  match = "charge",
  tool = "bank",
  inputs = { sum = nexus.from("sum") },
  compensate = { sh = "./refund.sh" },
})
nexus.step("count", {
  match = "charge",
  run = function()
    nexus.store("cards"):update("charges", function(n)
      return (n or 0) + 1
    end)
  end,
})
nexus.step("remind", { match = "remind", sleep = "3d" })
nexus.step("ask", { match = "ask", approve = "May I?" })

nexus.main(function()
  error("a child's nexus.main was called")
end)
