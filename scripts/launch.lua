-- A goal that is made of two others: "launch" is all of "verify", and then all of "publish".
--
--   nexus run scripts/launch.lua launch      both need the build, which runs once
--   nexus run scripts/launch.lua verify      each is still a goal of its own

nexus.planner("launch", {
  plan = function(intent, registry)
    if intent.goal ~= "launch" or intent.replan then
      return nil
    end
    local verify = assert(registry.plan({ goal = "verify" }), "nothing verifies")
    local publish = assert(registry.plan({ goal = "publish" }), "nothing publishes")
    return registry.join({ verify, publish }, { sequential = true })
  end,
})

local BUILD = { BUILD = nexus.from("build") }

nexus.step("build", { match = false, sh = "echo app-1.4" })
nexus.step("test", { match = "verify", inputs = BUILD, sh = 'echo "tested $BUILD"' })
nexus.step("scan", { match = "verify", inputs = BUILD, sh = 'echo "scanned $BUILD"' })
nexus.step("upload", { match = "publish", inputs = BUILD, sh = 'echo "uploaded $BUILD"' })
