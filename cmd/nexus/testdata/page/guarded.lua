nexus.step("migrate", { approve = { question = "Migrate?", by = { "dba" }, not_starter = true }, sh = "true" })
