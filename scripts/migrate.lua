-- Two pairs of eyes: anybody with the role run may start a migration, but a DBA other than them has to approve it.
--
--   nexus token add bob --role run
--   nexus token add ann --role approve,dba
--   nexus serve scripts/migrate.lua
--   NEXUS_TOKEN=BOB nexus run migrate version=42 --server http://127.0.0.1:8420
--   NEXUS_TOKEN=ANN nexus approve last --server http://127.0.0.1:8420

nexus.inputs({ version = { type = "integer", min = 1, description = "the schema's version to go to" } })

nexus.step("agree", {
  approve = { question = nexus.text("Migrate to version ${version}?"), by = { "dba" }, not_starter = true },
})

-- The yes may take days, so the snapshot comes after it.
nexus.step("snapshot", { depends_on = "agree", sh = "echo 'took a snapshot'", idempotent = true })

nexus.step("migrate", {
  depends_on = "snapshot",
  sh = { "echo", "migrated to", nexus.from("version") },
  compensate = { sh = "echo 'restored the snapshot'" },
  compensate_failed = true, -- A migration that fails may be half done.
})
