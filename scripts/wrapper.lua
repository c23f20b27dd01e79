-- A wrapper: whatever the other planners plan, a snapshot is taken before any step that touches the database.
--
--   nexus plan scripts/wrapper.lua migrate       has the snapshot
--   nexus plan scripts/wrapper.lua build         has none

nexus.planner("careful", {
  priority = 200,
  plan = function(intent, registry)
    local plan = registry.plan(intent)
    for _, step in ipairs(plan and plan.steps or {}) do
      if step.meta and step.meta.touches == "database" then
        -- Naming a declared step brings it into the plan, once.
        step.depends_on = { "snapshot", unpack(step.depends_on or {}) }
      end
    end
    return plan
  end,
})

nexus.step("snapshot", { match = false, sh = "echo 'took a snapshot'" })
nexus.step("build", { match = "build", sh = "echo built" })
nexus.step("schema", { match = "migrate", depends_on = "build", sh = "echo migrated", meta = { touches = "database" } })
nexus.step(
  "reindex",
  { match = "migrate", depends_on = "schema", sh = "echo indexed", meta = { touches = "database" } }
)
