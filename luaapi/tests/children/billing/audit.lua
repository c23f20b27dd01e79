nexus.store("audit"):update("loads", function(n)
  return (n or 0) + 1
end)

nexus.tool("ledger", { run = function() end })
nexus.step("read", { tool = "ledger" })
