-- The run that TestKills kills. Every call appends a line to "log", which starts with its step's id.
local function note(line)
  local file = assert(io.open("log", "a"))
  file:write(line .. "\n")
  file:close()
  nexus.sleep("2ms") -- So that kills also land between a call's effect and its record.
end

local function undo(args, ctx)
  note(ctx.step .. " undo" .. (args.item or ""))
end

local function work(args, ctx)
  note(ctx.step .. " do" .. (args.item or ""))
  return ctx.step
end

local function step(id, spec)
  spec.run = not spec.sh and (spec.run or work) or nil
  nexus.step(id, spec)
end

step("first", { compensate = undo })
step("command", { depends_on = "first", sh = "echo command do >>log", compensate = { sh = "echo command undo >>log" } })
step("safe", { depends_on = "first", idempotent = true })
step("items", {
  depends_on = "first",
  each = { 1, 2, 3 },
  parallel = 2,
  inputs = { item = nexus.from("item") },
  compensate = undo,
})
step("flaky", {
  depends_on = "first",
  retry = { attempts = 3, delay = "2ms" },
  run = function(args, ctx)
    work(args, ctx)
    assert(ctx.attempt >= 3, "not yet")
  end,
})
step("asked", { depends_on = { "command", "safe", "items", "flaky" }, approve = true, compensate = undo })
step("doomed", {
  depends_on = "asked",
  run = function(args, ctx)
    work(args, ctx)
    error("doomed")
  end,
})
step("detour", {
  match = false,
  depends_on = "asked",
  run = function(args, ctx)
    work(args, ctx)
    assert(ctx.goal == "complete", "no way round")
  end,
})
nexus.finally("last", { run = work })

nexus.planner("detour", {
  plan = function(intent)
    return intent.replan and intent.replan.attempt == 1 and { "detour" } or nil
  end,
})
