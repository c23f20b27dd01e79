-- A small system that is brought to a goal from whatever state it is in. Nobody writes the plans: the steps say what
-- they need and give, and the converge planner finds a way. Each file in the folder `system` stands for a fact.
--
--   nexus plan scripts/heal.lua serve --explain
--   nexus run scripts/heal.lua serve                                      from nothing
--   rm system/schema-new; nexus run scripts/heal.lua serve                stops the app to migrate, and starts it again
--   rm system/db-up; touch system/db-corrupt; nexus run scripts/heal.lua serve    restores, once starting has failed

local SYSTEM = os.getenv("SYSTEM") or "system"

nexus.use("planner.converge", {
  observe = "look",
  targets = { serve = { "app-up", "db-up", "schema-new", "cache-warm" }, pause = { "app-down" } },
})

nexus.tool("look", {
  read_only = true,
  run = function()
    local facts = { not nexus.fs.exists(SYSTEM .. "/app-up") and "app-down" or nil }
    for _, path in ipairs(nexus.fs.glob(SYSTEM .. "/*")) do
      facts[#facts + 1] = path:match("[^/]+$")
    end
    return facts
  end,
})

nexus.step("folder", { match = false, sh = { "mkdir", "-p", "--", SYSTEM } })

local function step(id, sh, meta, undo)
  local compensate = undo and { sh = undo, cwd = SYSTEM }
  nexus.step(id, { match = false, sh = sh, cwd = SYSTEM, depends_on = "folder", meta = meta, compensate = compensate })
end

step("start-db", "test ! -e db-corrupt; touch db-up", { gives = "db-up" })
-- A restore loses data, so a failure to start is not reason enough for one.
step("restore-db", "rm -f db-corrupt schema-new; touch db-up", {
  needs = "db-corrupt",
  gives = "db-up",
  removes = { "db-corrupt", "schema-new" },
  cost = 10,
})
step("migrate", "touch schema-new", { needs = { "db-up", "app-down" }, gives = "schema-new" })
step("warm-cache", "touch cache-warm", { needs = "db-up", gives = "cache-warm" })
step("start-app", "touch app-up", { needs = { "db-up", "schema-new" }, gives = "app-up", removes = "app-down" })
-- If the run then fails, the app is not left stopped.
step("stop-app", "rm app-up", { needs = "app-up", gives = "app-down", removes = "app-up" }, "touch app-up")
