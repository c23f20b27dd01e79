nexus.step("turn", { hold = "shop" })
nexus.step("charge", { depends_on = "turn", approve = "Charge it?" })
