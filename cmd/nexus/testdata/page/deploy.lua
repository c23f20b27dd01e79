-- A pretend canary deploy, for the page's test and for docs/page.png.

nexus.inputs({
  version = { type = "string", description = "The tag to release" },
  percent = { type = "integer", default = 5, description = "The canary's share of the traffic" },
  regions = { type = "string[]", default = { "eu-west", "us-east" } },
  trouble = { type = "string", enum = { "none", "registry", "region" }, default = "none" },
  announce = { type = "boolean", default = true, description = "Tell the team when it is done" },
  pace = { type = "number", default = 0, description = "Seconds that a unit of work takes" },
})

-- Declares a tool that takes some units of time, and answers as `reply` says.
local function pretend(name, units, reply, compensate)
  nexus.tool(name, {
    compensate = compensate,
    run = function(args, ctx)
      nexus.sleep(units * ctx.context.pace)
      return reply(args, ctx)
    end,
  })
end

local function succeed()
  return "ok"
end

pretend("image.build", 5, function(args, ctx)
  if ctx.context.trouble == "registry" and ctx.step == "build" then
    nexus.fail("the registry answered 503")
  end
  return { image = "checkout:" .. args.tag }
end)
pretend("tests.run", 7, succeed)
pretend("image.scan", 2, function(_, ctx)
  if ctx.attempt == 1 then
    return nil, "the scanner is busy"
  end
  return { vulnerabilities = 0 }
end)
pretend("db.revert", 1, succeed)
pretend("db.migrate", 3, succeed, "db.revert")
pretend("traffic.restore", 1, succeed)
pretend("traffic.shift", 4, function(args, ctx)
  if ctx.context.trouble == "region" and args.regions then
    nexus.fail("us-east did not become healthy")
  end
  return ("%s has %d%% of the traffic"):format(args.image, args.percent)
end, "traffic.restore")

local from = nexus.from

local function step(id, spec)
  spec.match = "deploy"
  nexus.step(id, spec)
end

step("build", { tool = "image.build", inputs = { tag = from("version") } })
step("test", { tool = "tests.run", depends_on = "build" })
step("scan", { tool = "image.scan", depends_on = "build", retry = { attempts = 3, delay = "50ms" } })
step("migrate", { tool = "db.migrate", depends_on = "build" })
step("canary", {
  tool = "traffic.shift",
  inputs = { image = from("build.image"), percent = from("percent") },
  depends_on = { "test", "scan", "migrate" },
})
step("promote", {
  description = "Send all of the traffic to the new version",
  tool = "traffic.shift",
  inputs = { image = from("build.image"), percent = 100, regions = from("regions") },
  depends_on = "canary",
  approve = { question = nexus.text("The canary is healthy. Promote ${version} to production?"), timeout = "4h" },
})

nexus.planner("mirror", {
  plan = function(intent)
    if intent.replan and intent.replan.failed.id == "build" then
      local build = { id = "build-on-mirror", tool = "image.build", inputs = { tag = from("version") } }
      return { summary = "Build on the mirror, and leave the rollout for later.", steps = { build } }
    end
  end,
})
