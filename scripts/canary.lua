-- A canary release: the new version takes a tenth of the traffic, and all of it if it stays well for a while.
--
--   nexus run scripts/canary.lua version=2.0 soak=5s                  soaks, then asks
--   nexus run scripts/canary.lua version=2.0 trouble=smoke            rolls back at once, not after 30 minutes
--   nexus run scripts/canary.lua version=2.0 soak=5s trouble=errors   soaks, then rolls back
--
-- The service is pretend: `trouble` says what goes wrong in it.

nexus.inputs({
  version = "string",
  soak = { type = "string", default = "30m", description = "how long the canary must stay well" },
  trouble = { type = "string", enum = { "none", "smoke", "errors" }, default = "none" },
})

nexus.tool("route", {
  params = { version = "string", percent = { type = "integer", min = 0, max = 100 } },
  idempotent = true,
  run = function(args)
    return ("%s takes %d%% of the traffic"):format(args.version, args.percent)
  end,
})

nexus.tool("healthy", {
  params = { version = "string" },
  read_only = true,
  run = function()
    return true
  end,
})

nexus.tool("error_rate", {
  params = { version = "string" },
  read_only = true,
  run = function(_, ctx)
    return ctx.context.trouble == "errors" and 0.2 or 0.001
  end,
})

local VERSION = nexus.from("version")

nexus.step("canary", {
  tool = "route",
  inputs = { version = VERSION, percent = 10 },
  compensate = function(args)
    nexus.call("route", { version = args.version, percent = 0 })
  end,
})

nexus.step("up", {
  tool = "healthy",
  inputs = { version = VERSION },
  poll = { every = "10s", timeout = "5m" },
  depends_on = "canary",
})

-- These two run side by side. If the smoke test fails, the soak is withdrawn.
nexus.step("soak", { sleep = nexus.from("soak"), output = "soaked", depends_on = "up" })
nexus.step("smoke", {
  run = function(_, ctx)
    return ctx.context.trouble ~= "smoke" or nexus.fail("the login page is blank")
  end,
  read_only = true,
  depends_on = "up",
})

nexus.step("judge", {
  run = function(args)
    local rate = nexus.call("error_rate", args)
    return rate <= 0.01 or nexus.fail(("%g%% of the requests fail"):format(rate * 100))
  end,
  inputs = { version = VERSION },
  read_only = true,
  depends_on = { "soak", "smoke" },
})

nexus.step("promote", {
  tool = "route",
  inputs = { version = VERSION, percent = 100 },
  approve = nexus.text("Give ${version} all of the traffic?"),
  depends_on = "judge",
})
