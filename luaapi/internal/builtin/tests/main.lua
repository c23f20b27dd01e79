-- What the tests give the plugins to work on. They are kept apart so as not to be embedded.

nexus.tool("fetch", {
  run = function()
    return "the key is sk-123"
  end,
})

nexus.step("fetch", { match = "fetch", tool = "fetch" })
nexus.step("think", { match = "think", instructions = "Think." })

-- Calls the context's tool, and then fails if it is told to.
nexus.planner("call", {
  plan = function(intent)
    if intent.goal == "call" and not intent.replan then
      local call = { id = "call", tool = intent.context.tool, inputs = intent.context.args }
      return { call, intent.context.fail and { id = "last", sh = "false" } or nil }
    end
  end,
})

nexus.use("agent.planexec", { synthesis = "never" })
