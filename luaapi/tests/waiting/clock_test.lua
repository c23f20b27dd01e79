local test = require("nexus.test")

local HOUR, DAY = 3600, 86400

-- Returns the result, and how far the clock has moved.
local function run(t, ...)
  local start = nexus.now()
  return t.run("", { steps = { ... } }), nexus.now() - start
end

local function spin()
  repeat
  until false
end

local function date(seconds)
  return os.date("!%Y-%m-%dT%H:%M:%SZ", seconds)
end

test("sleeps side by side overlap, and do not bring on the run's timeout", function(t)
  local result, took = run(
    t,
    { id = "a", sleep = "3d" },
    { id = "b", sleep = "1d" },
    { id = "c", sleep = "1d", depends_on = "b" },
    { id = "d", tool = "work", depends_on = "a" }
  )
  t.equal({ result.status, took }, { "completed", 3 * DAY })
end)

test("a result's times are the clock's", function(t)
  nexus.sleep("5d")
  local start = nexus.now()
  local result = run(t, { id = "a", sleep = "2h" })
  t.like(result.started, date(start):sub(1, -2))
  t.like(result.ended, date(start + 2 * HOUR):sub(1, -2))
end)

test("a sleep until a time ends then, or at once if that has passed", function(t)
  nexus.sleep("5d")
  local at = date(nexus.now() + HOUR)
  t.equal(select(2, run(t, { id = "a", sleep = at })), HOUR)
  t.equal(select(2, run(t, { id = "a", sleep = at })), 0)
end)

test("a function's sleeps and a retry's delay keep their order among waits", function(t)
  local start, times = nexus.now(), {}
  t.tool("work", function(args, ctx)
    nexus.sleep(args.sleep or 0)
    assert(ctx.step ~= "retried" or ctx.attempt == 2)
    table.insert(times, { ctx.step, nexus.now() - start })
  end)
  run(
    t,
    { id = "slow", tool = "work", inputs = { sleep = 50 } },
    { id = "retried", tool = "work", retry = { attempts = 2, delay = 20, jitter = 0 } },
    { id = "quick", tool = "work", inputs = { sleep = 10 } },
    { id = "nap", sleep = 30, depends_on = "quick" },
    { id = "last", tool = "work", depends_on = "nap" }
  )
  t.equal(times, { { "quick", 10 }, { "retried", 20 }, { "last", 40 }, { "slow", 50 } })
end)

test("long delays do not use up the run's timeout across a wait", function(t)
  t.tool("work", function(_, ctx)
    nexus.sleep("30m")
    return ctx.step
  end)
  local result = run(
    t,
    { id = "a", tool = "work" },
    { id = "b", sleep = "1s", depends_on = "a" },
    { id = "c", tool = "work", depends_on = "b" }
  )
  t.like(result, { status = "completed", answer = "c" })
end)

test("the run's timeout comes in real time", function(t)
  t.load(nil, { use = { ["agent.planexec"] = { run_timeout = "50ms" } } })
  t.tool("work", spin)
  t.like(run(t, { id = "a", sleep = "3d" }, { id = "b", tool = "work" }), { error = "the run timed out after 50ms" })
end)

test("an approval expires in real time", function(t)
  t.approve(spin)
  local result = run(t, { id = "go", approve = { question = "Go?", timeout = "20ms" } })
  t.like(result, { status = "rejected", error = "no answer within 20ms" })
end)

test("a poll takes a command's answers in turn", function(t)
  local answers = { "false", "false", "done" }
  t.command("status", function()
    return table.remove(answers, 1)
  end)
  local result, took = run(t, { id = "a", sh = "status", poll = { every = "1h" } })
  t.like(result, { answer = "done", steps = { { attempts = 3 } } })
  t.equal(took, 2 * HOUR)
end)

test("a poll's last try is at its timeout", function(t)
  local result, took = run(t, { id = "a", tool = "work", poll = { every = "10s", timeout = "1m" } })
  t.like(result, { status = "failed", error = "not ready within 1m, at try 7" })
  t.equal(took, 60)
end)

test("a poll with no timeout goes on for as long as something may yet end it", function(t)
  local poll = { id = "a", tool = "work", poll = { every = "1m" }, unless = "b" }
  t.like(run(t, poll, { id = "b", sleep = "17h" }), { status = "completed" })
end)

test("a signal is in time at the deadline, and not after it", function(t)
  local wait = { id = "a", signal = "go", timeout = "3d" }
  t.signal("go", "just", { after = "3d" })
  t.like(run(t, wait), { answer = "just" })
  t.signal("go", "late", { after = 3 * DAY + 0.001 })
  t.like(run(t, wait), { status = "failed", error = 'no signal "go" within 3d' })
  t.like(run(t, wait), { answer = "late" })
end)

test("signals of one name are taken in the order of their times", function(t)
  t.signal("go", "c", { after = "1h" })
  t.signal("go", "a")
  t.signal("go", "b")
  local result, took = run(t, { id = "all", signal = "go", each = { 1, 2, 3 }, parallel = 3 })
  t.equal({ result.outputs.all, took }, { { "a", "b", "c" }, HOUR })
end)

test("a kept signal is taken before a call can end", function(t)
  t.signal("go")
  local result = run(
    t,
    { id = "go", signal = "go" },
    { id = "first", tool = "work" },
    { id = "remind", tool = "work", depends_on = "first", unless = "go" }
  )
  t.like(result.steps, { { status = "completed" }, { status = "completed" }, { status = "skipped" } })
end)

test("the loser of a race leaves its signal", function(t)
  t.signal("no")
  t.signal("yes")
  local result = run(t, { id = "yes", signal = "yes", unless = "no" }, { id = "no", signal = "no", unless = "yes" })
  t.like(result.steps, { { status = "skipped" }, { status = "completed" } })
  t.like(run(t, { id = "yes", signal = "yes" }), { status = "completed" })
end)

test("a signal that never comes leaves the run waiting, once the rest is done", function(t)
  t.signal("old")
  t.signal("other", nil, { after = "30d" })
  local result, took = run(t, { id = "a", sleep = "8d" }, { id = "b", signal = "old", depends_on = "a" })
  t.like(result, { status = "waiting", waiting = { { kind = "signal", signal = "old" } } })
  t.equal(took, 8 * DAY)
end)

test("a replacement can send a signal", function(t)
  t.tool("work", function()
    t.signal("built", "ok", { after = "20m" })
  end)
  local result, took = run(t, { id = "a", tool = "work" }, { id = "b", signal = "built", depends_on = "a" })
  t.equal({ result.answer, took }, { "ok", 1200 })
end)

test("t.signal refuses what no sender could send", function(t)
  t.raises(function()
    t.signal(" ")
  end, "the name is empty")
  t.raises(function()
    t.signal("go", 1, { after = "-1h" })
  end, "after")
  t.raises(function()
    t.signal("go", ("x"):rep(300000))
  end, "past the limit")
end)

test("t.signals lists what the script has sent", function(t)
  t.signal("ours")
  local send = { name = "go", value = 7, options = { key = "k" } }
  local result = run(
    t,
    { id = "got", signal = "go" },
    { id = "a", tool = "send", inputs = send },
    { id = "b", tool = "send", inputs = send, depends_on = "a" },
    { id = "c", tool = "send", inputs = { name = "spare" }, depends_on = "b" }
  )
  t.like(result.outputs, { got = 7, a = { runs = { result.run } }, b = { repeated = true }, c = { kept = true } })
  t.like(t.signals(), { { name = "go", value = 7, kept = false }, { name = "spare", kept = true } })
  t.equal(#t.signals("sp*"), 1)
end)

local function background(t, inputs)
  return run(t, { id = "a", tool = "background", inputs = inputs }).outputs.a
end

local function waiter(timeout)
  return { { id = "w", signal = "go", timeout = timeout } }
end

test("a signal goes to the oldest run that still waits", function(t)
  local plans = { waiter("30m"), waiter("2h"), waiter("2h") }
  t.equal(background(t, { plans = plans, sleep = "1h" }), { "failed", "completed", "failed" })
end)

test("a signal for all finds the runs that have only just started", function(t)
  t.equal(background(t, { plans = { waiter(), waiter() }, options = { all = true } }), { "completed", "completed" })
end)

test("a nested run's waits count against its caller's timeout", function(t)
  local function nested(wait)
    return run(t, { id = "a", tool = "nested", inputs = { steps = { wait } } })
  end
  local result, took = nested({ id = "w", sleep = "2h" })
  t.equal({ result.answer, took }, { "completed", 2 * HOUR })
  for _, wait in ipairs({ { id = "w", sleep = "3d" }, { id = "w", signal = "never" } }) do
    result, took = nested(wait)
    t.like(result, { status = "failed", error = "timed out after 24h" })
    t.equal(took, DAY)
  end
end)

test("a nested run that its caller gives up on waits no longer", function(t)
  local inner = { steps = { { id = "w", sleep = "2h" } } }
  local result, took = run(t, { id = "a", tool = "nested", inputs = inner, timeout = "1h" })
  t.equal({ result.status, took }, { "failed", HOUR })
end)

local function ask(id, timeout)
  return {
    id = id,
    ask = { question = "How many?", returns = { gb = { type = "integer", max = 100 } }, timeout = timeout },
  }
end

test("t.reply gives values to all, or in turn, or by a function", function(t)
  t.reply({ gb = "5" })
  t.equal(run(t, ask("a"), ask("b")).outputs, { a = { gb = 5 }, b = { gb = 5 } })
  t.reply({ { gb = 1 }, false })
  t.like(run(t, ask("a")), { approvals = { { by = "t.reply", values = { gb = 1 } } } })
  t.like(run(t, ask("a")), { status = "rejected" })
  t.reply(function(request)
    return { gb = request.returns.gb.max }
  end)
  t.equal(run(t, ask("a")).outputs.a, { gb = 100 })
end)

test("an ask that gets no reply expires, or else leaves the run waiting", function(t)
  t.approve(true)
  local result, took = run(t, ask("a", "3d"))
  t.like(result, { status = "failed", error = "no answer within 3d" })
  t.equal(took, 3 * DAY)
  t.like(run(t, ask("a")), { status = "waiting", waiting = { { kind = "ask" } } })
end)

test("a reply that takes too long is late", function(t)
  t.reply(function()
    nexus.sleep("2s")
    return { gb = 1 }
  end)
  t.like(run(t, ask("a", "1s")), { status = "failed", error = "no answer within 1s" })
end)

test("a bare approve is t.approve's, and does not expire on the clock", function(t)
  local go = { id = "go", approve = { question = "Go?", timeout = "1h" } }
  local result, took = run(t, go, { id = "a", sleep = "2h" })
  t.like(result, { status = "waiting", waiting = { { step = "go" } } })
  t.equal(took, 2 * HOUR)
  t.approve({ { approved = true, by = "ann" } })
  t.like(run(t, go).outputs.go, { by = "ann" })
end)
