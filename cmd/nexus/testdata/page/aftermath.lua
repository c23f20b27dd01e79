-- A rollback that leaves work behind. The cause is only in the last step's tail.

nexus.step("charge", { sh = "true", compensate = { sh = "exit 1" } })
nexus.step("mail", { depends_on = "charge", sh = "true" })
nexus.step("ship", { depends_on = "mail", sh = "echo the carrier is $(echo closed); echo a warning >&2; exit 1" })
