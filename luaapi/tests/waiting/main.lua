-- Each test gives its plan as a part of the context.
nexus.use("agent.planexec", { run_timeout = "10m", max_replans = 0 })

nexus.tool("work", { run = function() end })

nexus.planner("given", {
  plan = function(intent)
    return { steps = intent.context.steps, sequential = false }
  end,
})

nexus.tool("send", {
  run = function(args)
    return nexus.signal(args.name, args.value, args.options)
  end,
})

nexus.tool("nested", {
  timeout = "1d",
  run = function(args)
    return nexus.run("", args).status
  end,
})

-- It starts runs in the background, sleeps, signals, and returns what became of them.
nexus.tool("background", {
  timeout = "30d",
  run = function(args)
    local runs, outcomes = {}, {}
    for i, steps in ipairs(args.plans) do
      runs[i] = nexus.start("", { steps = steps })
    end
    nexus.sleep(args.sleep or 0)
    nexus.signal("go", nil, args.options)
    for i, run in ipairs(runs) do
      outcomes[i] = run:wait().status
    end
    return outcomes
  end,
})
