nexus.step("charge", { approve = "Charge it?", sh = "true", compensate = { sh = "echo refund >> log" } })
