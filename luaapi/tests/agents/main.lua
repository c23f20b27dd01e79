-- What the tests of sub-agents and questions work on.

nexus.use("agent.planexec", { synthesis = "never" })
nexus.use("tool.ask", { timeout = "1h" })

local function done()
  return "done"
end

nexus.tool("read", { read_only = true, run = done })
nexus.tool("write", { run = done })
nexus.tool("peek", { read_only = true, run = done, compensate = done })
nexus.tool("worker", { instructions = "Work." })
nexus.tool("reader", { instructions = "Read.", read_only = true })
nexus.tool("ask_limit", {
  params = { order = "string" },
  ask = { question = nexus.text("How much of ${order}?"), returns = { amount = "number" }, by = "finance" },
})

nexus.step("lead", { match = "lead", instructions = "Lead.", tools = { "worker", "reader", "ask_user" } })
nexus.step("limit", { match = "limit", tool = "ask_limit", inputs = { order = "o-1" } })
nexus.step("hasty", {
  match = "hasty",
  run = function()
    return nexus.call("ask_user", { question = "Now?" })
  end,
})
