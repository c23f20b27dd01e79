-- A planner that only reads the reply in its context, and fails with the problems.

local function nothing() end

nexus.inputs({ reply = "string", env = "string?", hosts = "string[]?", codes = "object?" })

nexus.tool("find", { returns = { id = "string", tags = "string[]", more = "object" }, run = nothing })
nexus.tool("any", { run = nothing })
nexus.step("build", { tool = "find" })
nexus.step("ship", { run = nothing })
nexus.step("api.v2", { tool = "find" })
nexus.step("size", { ask = { question = "How large?", returns = { gb = "integer" } } })

nexus.planner("parsing", {
  plan = function(intent, registry)
    local plan, problems = registry.parse(intent.context.reply, { rounds = intent.goal == "rounds" })
    return plan or error(table.concat(problems or {}, "\n"), 0)
  end,
})
