local function done()
  return "done"
end

local DBA = { question = "Migrate?", by = { "dba", "zoe" }, not_starter = true }

nexus.step("migrate", { match = "migrate", approve = DBA, run = done })
nexus.step("review", { match = "review", approve = { question = "Fine?", not_starter = true } })
nexus.step("shards", { match = "shards", each = { 1, 2 }, approve = DBA, run = done })
nexus.step("size", { match = "size", ask = { question = "How large?", returns = { gb = "integer" }, by = "ops" } })
nexus.step("inner", { match = "parent", child = "migrate" })
nexus.step("outer", { match = "grandparent", child = "parent" })
nexus.step("called", {
  match = "call",
  run = function()
    return nexus.run("review").status
  end,
})

nexus.tool("wipe", { run = done })
nexus.step("wipe", { match = "wipe", tool = "wipe", approve = DBA })
nexus.gate("security", {
  on = "before:tool.invoke",
  check = function(call)
    if call.tool == "wipe" then
      return nexus.ask("Wipe?", { by = "security" })
    end
  end,
})

nexus.gate("editing", {
  on = "before:plan.result",
  check = function(plan)
    if plan.summary == "to edit" then
      for _, step in ipairs(plan.steps) do
        step.description = "edited"
      end
      return { steps = plan.steps }
    end
  end,
})

nexus.planner("reshaping", {
  priority = 1000,
  plan = function(intent, registry)
    local function copied(id)
      local step = registry.get(id)
      step.description = "copied"
      return step
    end
    local copies = { steps = { copied("migrate"), copied("size") } }
    if intent.goal == "copied" then
      return copies
    elseif intent.goal == "edited" then
      return { summary = "to edit", steps = { "migrate", "size" } }
    elseif intent.goal == "joined" then
      return registry.join({ { steps = { copied("migrate") } }, { steps = { copied("size") } } }, { sequential = true })
    elseif intent.goal == "stored" then
      return registry.decode(registry.encode(copies))
    elseif intent.goal == "modelled" then
      local plan, problems = registry.parse(intent.context.written, {})
      return plan or nexus.pass(table.concat(problems or {}, "; "))
    end
  end,
})
