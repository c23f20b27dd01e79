-- A script for the tests of nexus.test itself, which give its steps their work.

local greeting = os.getenv("GREET") and nexus.sh("greet").stdout

local function real()
  return "real"
end

nexus.tool("work", { params = { size = { type = "integer", default = 3 } }, run = real })

nexus.step("work", { match = "work", tool = "work", timeout = "1m" })
nexus.step("patient", { match = "patient", tool = "work", retry = { attempts = 3, delay = "1h", max_delay = "1h" } })
nexus.step("own", { match = "own", run = real, compensate = real })
nexus.step("after", { match = "own", sh = "false", depends_on = "own" })
nexus.step("asks", { match = "asks", tool = "work", approve = { question = "Go?", timeout = "1h" } })
nexus.step("greet", {
  match = "greet",
  run = function()
    return greeting .. " " .. nexus.secret("GREET")
  end,
})

nexus.use("agent.planexec", { run_timeout = "10m" })
