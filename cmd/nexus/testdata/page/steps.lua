-- Runs whose steps are hard to find or to tell apart. The goal names the plan.

assert(not nexus.fs.exists(nexus.dir .. "/expired"), "the licence has expired")

nexus.use("agent.planexec", { max_rounds = 101 })

nexus.tool("work", {
  params = { n = "number?", fails = "boolean?" },
  run = function(args)
    if args.fails then
      nexus.fail("no luck with " .. (args.n or "it"))
    end
    return args.n
  end,
})

nexus.tool("patch", {
  params = { host = "number" },
  run = function(args)
    if args.host == 70 then
      nexus.fail("host 70 is \27[1;31mdown\27[0m")
    end
  end,
})

local function work(id, more)
  local step = { id = id, tool = "work" }
  for key, value in pairs(more or {}) do
    step[key] = value
  end
  return step
end

local function upTo(n)
  local numbers = {}
  for i = 1, n do
    numbers[i] = i
  end
  return numbers
end

local plans = {}

function plans.many()
  local steps = {}
  for i = 1, 2050 do
    steps[i] = { id = "s" .. i, tool = "work", when = false }
  end
  for _, i in ipairs({ 300, 2040 }) do
    steps[i] = work("s" .. i, { optional = true, inputs = { n = i, fails = true } })
  end
  return { steps = steps, sequential = false }
end

function plans.items()
  local patch = { id = "patch", tool = "patch", each = upTo(80), parallel = 8, max_failures = 1 }
  patch.inputs = { host = nexus.from("item") }
  return { work("prepare", { description = "Warm the Cache" }), patch, work("report") }
end

function plans.overlap()
  local sh = { "sh", "-c", 'test "$0" != 1 && sleep 0.1', nexus.from("item") }
  return { { id = "copy", each = { "1", "2", "3" }, parallel = 3, max_failures = 1, sh = sh } }
end

function plans.smoke(intent)
  if intent.replan then
    return { work("build"), work("restart"), work("smoke", { inputs = { n = 2 } }), work("announce") }
  end
  local smoke = { id = "smoke", sh = "echo 502 from the gateway >&2; exit 1", retry = { attempts = 2, delay = "1ms" } }
  return { work("build"), smoke, work("announce") }
end

function plans.grow(intent)
  if intent.round > 100 then
    return { done = true }
  end
  local look =
    work("look", { keep = false, optional = true, inputs = { n = intent.round, fails = intent.round == 42 } })
  return { more = true, steps = { work("setup"), look, work("add", { inputs = { n = intent.round } }) } }
end

-- The undo of the second round fails.
function plans.scale(intent)
  if intent.round > 3 then
    return { work("verify", { inputs = { fails = true } }) }
  end
  local undo = { sh = intent.round == 2 and "echo node 2 is stuck >&2; exit 1" or "true" }
  return { more = true, steps = { work("scale", { inputs = { n = intent.round }, compensate = undo }) } }
end

function plans.unwind()
  local undo = { sh = { "test", nexus.from("item"), "!=", "2" } }
  return {
    work("open", { compensate = { sh = "true" } }),
    work("book", { each = upTo(40), compensate = undo }),
    work("mail"),
    work("ship", { inputs = { fails = true } }),
  }
end

function plans.mail()
  return { work("charge", { compensate = { sh = "true" } }), work("mail"), work("ship", { inputs = { fails = true } }) }
end

function plans.regions()
  local steps = {}
  for i, region in ipairs({ "eu-west-1", "eu-west-2", "us-east-1", "us-east-2" }) do
    steps[i] = work("deploy-the-checkout-service-of-the-shop-to-production-in-" .. region)
  end
  return { steps = steps, sequential = false }
end

function plans.bound()
  return {
    work("size", { inputs = { n = 7 } }),
    { id = "greet", each = { "ann", "bob" }, sh = { "echo", nexus.from("item"), nexus.from("size") } },
    { id = "paid", signal = nexus.text("paid/${size}") },
    { id = "ship", child = nexus.text("ship ${size} for ${paid.name}"), inputs = { n = nexus.from("size") } },
  }
end

function plans.nap()
  return { { id = "nap", signal = "go" } }
end

nexus.planner("named", {
  plan = function(intent)
    if plans[intent.goal] and (intent.goal == "smoke" or not intent.replan) then
      return plans[intent.goal](intent)
    end
  end,
})
