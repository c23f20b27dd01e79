-- A cache in front of a model: a goal that has been planned once is planned for free for a day. A plan from the
-- cache is still the model's, so it is approved like one.
--
--   nexus run scripts/cache.lua --model ollama/qwen3 how full is the disk    the second time, no model plans

local plans = nexus.store("plans")

nexus.inputs({}) -- So a plan depends on no context.
nexus.use("planner.dynamic")

nexus.planner("cache", {
  priority = 200, -- The dynamic planner is at 100.
  plan = function(intent, registry)
    local key = nexus.hash.sha256(nexus.json.encode({ intent.goal, intent.history, registry.tools }))
    if intent.replan then
      plans:delete(key) -- The plan has failed, so it is not used again.
      return nexus.pass("a repair is not cached")
    end
    local cached = plans:get(key)
    local plan = cached and registry.decode(cached) or registry.plan(intent)
    if plan and not cached then
      plans:set(key, registry.encode(plan), { ttl = "1d" })
    end
    return plan
  end,
})

nexus.tool("disk_usage", {
  description = "Shows how full the disk that holds a path is",
  params = { path = "string" },
  read_only = true,
  run = function(args)
    return nexus.sh({ "df", "-h", "--", args.path }).stdout
  end,
})

nexus.tool("clear_build_cache", {
  description = "Frees space by emptying Go's build cache",
  run = function()
    return nexus.sh({ "go", "clean", "-cache" }).stdout
  end,
})
