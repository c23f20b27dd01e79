nexus.step("pay", { child = "charge the card", script = "billing.lua" })
nexus.step("announce", { depends_on = "pay", sh = "true" })
