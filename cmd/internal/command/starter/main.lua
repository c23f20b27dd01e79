-- A small deploy to start from. It only prints.
--
--   nexus run main.lua                      deploy
--   nexus run main.lua down=true            the health check fails, and planners/fallback.lua steps in
--   nexus plan main.lua --watch             see the plan change as you edit

nexus.inputs({
  version = { type = "string", default = "1.0" },
  down = { type = "boolean", default = false, description = "pretend that the service does not come up" },
})

nexus.tool("health", {
  description = "Checks that the service answers",
  read_only = true,
  run = function(_, ctx)
    if ctx.context.down then
      return nil, "the service does not answer"
    end
    return "the service is healthy"
  end,
})

nexus.step("build", {
  sh = 'echo "app-$VERSION"',
  inputs = { VERSION = nexus.from("version") },
})

nexus.step("deploy", {
  sh = 'echo "deploying $BUILD"',
  inputs = { BUILD = nexus.from("build") },
  compensate = { sh = 'echo "withdrawing $BUILD"' },
})

nexus.step("check", { tool = "health", depends_on = "deploy", retry = 2 })
