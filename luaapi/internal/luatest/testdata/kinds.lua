-- Every kind of step, in sagas that are right: whatever is taken is given back unless the run completes.
nexus.tool("take", { compensate = "give", retry = { attempts = 2, delay = "1s" }, run = function() end })
nexus.tool("give", { run = function() end })
nexus.tool("ready", { read_only = true, run = function() end })
nexus.tool("clerk", { params = { what = "string" }, instructions = "Take it.", tools = "take" })

local function take(id, goal, more)
  local spec = { match = goal, tool = "take", inputs = { what = id } }
  for key, value in pairs(more or {}) do
    spec[key] = value
  end
  nexus.step(id, spec)
end

take("first", { "items", "waits", "family", "model", "nested", "replan", "races" })

take("each", "items", { each = { "a", "b" }, parallel = 2, inputs = { what = nexus.from("item") } })

nexus.step("turn", { match = "waits", hold = { name = "db", timeout = "1m" }, depends_on = "first" })
nexus.step("nap", { match = "waits", sleep = "1h", depends_on = "turn" })
nexus.step("poll", { match = "waits", tool = "ready", poll = { every = "1s", timeout = "24h" }, depends_on = "nap" })
nexus.step("hear", { match = "waits", signal = "go", timeout = "1h", depends_on = "poll" })
nexus.step("size", {
  match = "waits",
  ask = { question = "How many?", returns = { n = "integer" }, timeout = "1h" },
  depends_on = "hear",
})
take("last", "waits", { approve = { question = "Go?", timeout = "1h", by = "ops" }, depends_on = "size" })

nexus.step("late", { match = "races", sleep = "72h", unless = "done" })
nexus.step("paid", { match = "races", signal = "go", unless = "late", depends_on = "first" })
nexus.step("sent", { match = "races", tool = "ready", poll = { every = "1s" }, unless = "late", depends_on = "paid" })
nexus.step("done", { match = "races", approve = "Done?", unless = "late", depends_on = "sent" })

nexus.step("kids", {
  match = "family",
  child = "kid",
  each = { "x", "y" },
  parallel = 2,
  inputs = { name = nexus.from("item") },
  timeout = "1h",
  depends_on = "first",
})
nexus.step("doze", { match = "kid", sleep = "1m" })
take("own", "kid", { inputs = { what = nexus.from("name") }, depends_on = "doze", lock = "one" })

nexus.step("think", { match = "model", instructions = "Have it taken.", tools = "clerk", depends_on = "first" })

nexus.step("outer", {
  match = "nested",
  depends_on = "first",
  run = function()
    assert(nexus.run("inner").status == "completed")
  end,
})
nexus.step("look", { match = "inner", tool = "ready" })

take("courier", "replan", { depends_on = "first" })
nexus.planner("reroute", {
  plan = function(intent)
    if intent.goal == "replan" and intent.replan and intent.replan.failed.id == "courier" then
      return { { id = "post", tool = "take", inputs = { what = "courier" }, depends_on = "first" } }
    end
  end,
})

nexus.finally("sweep", { run = function() end })
