nexus.use("agent.planexec", { run_timeout = "1m" })
nexus.tool("work", { run = function() end })

-- The release needs the build, and only a sleep stands between them.
nexus.step("build", { match = { "sleep", "beside" }, tool = "work" })
nexus.step("settle", { match = "sleep", sleep = "1h" })
nexus.step("release", { match = { "sleep", "beside" }, tool = "work", after = "settle" })

-- A step that is held back for the soak must not be late for that.
nexus.step("soak", { match = "deadlines", sleep = "1h" })
nexus.step("ready", { match = "deadlines", tool = "work", poll = { every = "1s", timeout = "1m" } })
nexus.step("agree", { match = "deadlines", tool = "work", approve = { question = "Go on?", timeout = "1m" } })
nexus.step("fetch", { match = "deadlines", tool = "work" })
nexus.step("overdue", { match = "deadlines", sleep = "2h", unless = "fetch" })
nexus.step("delegate", { match = "deadlines", child = "nap", timeout = "90m" })
nexus.step("nap", { match = "nap", sleep = "45m" })
