local domains = require("domains")
local test = require("nexus.test")

local function step(id, needs, gives, removes, more)
  local declared = more or {}
  declared.id, declared.meta = id, { needs = needs, gives = gives, removes = removes, cost = declared.cost }
  declared.cost = nil
  return declared
end

local function arrange(t, world, use)
  world.start, world.target, world.faults = world.start or {}, world.target or { "up" }, world.faults or {}
  t.load("main.lua", { env = { WORLD = nexus.json.encode(world) }, use = use })
end

-- Returns the ids of the steps that have been called, in order.
local function called(t)
  local ids = {}
  for i, call in ipairs(t.calls("step:*")) do
    ids[i] = call.step
  end
  return table.concat(ids, " ")
end

local function fails_to_plan(t, text)
  t.raises(function()
    t.plan("mend")
  end, text)
end

test("is done if the target holds", function(t)
  arrange(t, { start = { "up" }, steps = { step("start", {}, "up") } })
  t.like(t.run("mend"), { status = "completed", answer = 'The target holds: "up"' })
  t.equal(called(t), "")
end)

test("takes the cheaper way, and orders only the steps that touch each other's facts", function(t)
  arrange(t, {
    steps = {
      step("rebuild", {}, "up", {}, { cost = 3.5 }),
      step("start", { "db", "cache" }, "up"),
      step("db", {}, "db"),
      step("cache", {}, "cache"),
      step("idle", {}, "other"),
    },
  })
  t.like(t.plan("mend"), {
    sequential = false,
    more = true,
    steps = {
      { id = "db", depends_on = {}, why = 'gives "db" for start' },
      { id = "cache", depends_on = {} },
      { id = "start", depends_on = { "db", "cache" }, why = 'gives "up" for the target' },
    },
  })
end)

local function refilling(more)
  return {
    target = { "a", "b" },
    steps = {
      step("fill", {}, "full", {}, more),
      step("fill#2", {}, "other"),
      step("a", "full", "a", "full"),
      step("b", { "full", "a" }, "b", "full"),
    },
  }
end

test("gives a step that it uses twice an id and an output of its own", function(t)
  arrange(t, refilling({ output = "level" }))
  t.like(t.run("mend"), { status = "completed", rounds = 2, outputs = { level = 1, ["level#2"] = 3 } })
  t.equal(called(t), "fill a fill#3 b")
end)

test("leaves the second use of a step to the next round if its output is bound", function(t)
  local world = refilling()
  world.steps[3].inputs, world.steps[4].inputs = { level = "fill" }, { level = "fill" }
  arrange(t, world)
  t.like(t.run("mend"), { status = "completed", rounds = 3 })
  t.equal(called(t), "fill a fill b")
  t.like(t.calls("step:b"), { { args = { level = 3 } } })
end)

test("runs a completed step again if its fact does not hold, but not one that it depends on", function(t)
  arrange(t, {
    steps = { { id = "login" }, step("start", {}, "up", {}, { depends_on = "login" }) },
    faults = { start = "lies once" },
  })
  t.like(t.run("mend"), { status = "completed", rounds = 3 })
  t.equal(called(t), "login start start")
end)

test("runs a dependency again if it is not to be kept", function(t)
  arrange(t, {
    steps = { { id = "token", keep = false }, step("start", {}, "up", {}, { inputs = { token = "token" } }) },
    faults = { start = "lies once" },
  })
  t.like(t.run("mend"), { status = "completed" })
  t.equal(called(t), "token start token start")
end)

test("says in a later round what is still lacking", function(t)
  arrange(t, { start = { "db" }, target = { "db", "up" }, steps = { step("start", {}, "up") } })
  t.equal(t.plan("mend", nil, { round = 2 }).summary, 'Reach "db", "up"; still lacking "up"')
end)

test("fails at max_rounds if the target never holds", function(t)
  arrange(t, { steps = { step("start", {}, "up") }, faults = { start = "lies" } })
  t.like(t.run("mend"), { status = "failed", error = "max_rounds" })
end)

for name, link in pairs({ depends_on = { depends_on = "backup" }, binding = { inputs = { file = "backup" } } }) do
  test("heeds the facts of a step that is only there for a " .. name, function(t)
    arrange(t, {
      start = { "db" },
      steps = {
        step("start", "db", "up", {}, link),
        step("backup", "disk", {}, "db"),
        step("mount", {}, "disk"),
        step("db", {}, "db"),
      },
    })
    t.like(t.plan("mend").steps[2], { id = "backup", why = "is a dependency of start" })
    t.like(t.run("mend"), { status = "completed", replans = 0 })
    t.equal(called(t), "mount backup db start")
  end)
end

test("finds the step that a binding with dots means", function(t)
  arrange(t, {
    steps = {
      step("start", {}, "up", {}, { inputs = { url = "api.v2" } }),
      step("api.v2", "db", {}),
      step("db", {}, "db"),
    },
  })
  t.equal(t.plan("mend").ids, { "db", "api.v2", "start" })
end)

for name, link in pairs({ after = { after = "b" }, ["binding with a default"] = { inputs = { value = "b?" } } }) do
  test("finds an order that agrees with a step's " .. name, function(t)
    arrange(t, {
      start = { "open" },
      target = { "a", "b" },
      steps = { step("a", "open", "a", {}, link), step("b", {}, "b", "open"), step("open", {}, "open") },
    })
    t.equal(t.plan("mend").ids, { "b", "open", "a" })
  end)
end

for name, fields in pairs({ ["is skipped"] = { when = false }, ["is optional, and fails"] = { optional = true } }) do
  test("looks before it goes on from a step that " .. name, function(t)
    arrange(t, {
      steps = {
        step("quick", {}, "db", {}, fields),
        step("slow", {}, "db", {}, { cost = 5 }),
        step("start", "db", "up"),
      },
      faults = { quick = "fails" },
    })
    t.equal(t.plan("mend").ids, { "quick" })
    t.like(t.run("mend"), { status = "completed", replans = 0, rounds = 3 })
  end)
end

local function ways(faults)
  local steps = { step("a", {}, "up"), step("b", {}, "up", {}, { cost = 2 }), step("c", {}, "up", {}, { cost = 3 }) }
  return { steps = steps, faults = faults }
end

test("avoids every step that has failed, in later rounds too", function(t)
  arrange(t, ways({ a = "fails", b = "fails", c = "lies once" }))
  t.like(t.run("mend"), { status = "completed", replans = 2 })
  t.equal(called(t), "a b c c")
end)

test("is done if the target holds in spite of a failure", function(t)
  arrange(t, ways({ a = "works, and fails" }))
  t.like(t.run("mend"), { status = "completed", replans = 1 })
  t.equal(called(t), "a")
end)

test("avoids a step whose dependency has failed", function(t)
  local world = ways({ login = "fails" })
  world.steps[1].depends_on, world.steps[2].meta.cost, world.steps[4] = "login", 2.5, { id = "login" }
  arrange(t, world)
  t.like(t.run("mend"), { status = "completed" })
  t.equal(called(t), "login b")
end)

test("says so if there is no way round a failure", function(t)
  arrange(t, { steps = { step("start", {}, "up") }, faults = { start = "fails" } })
  t.like(t.run("mend"), {
    status = "failed",
    error = 'no way to the target without step "start", which has failed: nothing else gives "up"',
  })
end)

test("fails in a later round that finds no way", function(t)
  arrange(t, { start = { "key" }, steps = { step("start", "key", "up") } })
  local looks = { { "key" }, {} }
  t.tool("look", function()
    return table.remove(looks, 1)
  end)
  t.like(t.run("mend"), { status = "failed", error = 'nothing gives "key", which step "start" needs' })
end)

test("lets no failure pass that is another planner's", function(t)
  local world = ways({ a = "works, and fails" })
  arrange(t, world, { ["planner.static"] = { steps = { "a", "b" }, priority = 60 } })
  t.like(t.run("mend"), { status = "failed", error = 'step "a" is not one of its own' })
end)

test("names the facts that nothing gives", function(t)
  arrange(t, { target = { "up", "dns" }, steps = { step("start", "schema", "up"), step("migrate", "db", "schema") } })
  fails_to_plan(t, 'nothing gives "dns", which the target needs; nothing gives "db", which step "migrate" needs')
end)

test("names facts that only wait for each other", function(t)
  arrange(t, { steps = { step("start", "db", "up"), step("db", "up", "db") } })
  fails_to_plan(t, 'nothing can give "up", "db", as each step that would do so needs one of them')
end)

test("says how near it came to facts that exclude each other", function(t)
  arrange(t, { target = { "a", "b" }, steps = { step("a", {}, "a", "b"), step("b", {}, "b", "a") } })
  fails_to_plan(t, [[the best of 3 states has 1 of the target's 2 facts, and lacks "a"]])
end)

test("matches keywords as steps do, and joins their targets", function(t)
  local targets = { ["c++ 100%d"] = "a", ["Ärger los"] = { "b", "a" } }
  arrange(t, { steps = { step("a", {}, "a"), step("b", {}, "b") } }, { ["planner.converge"] = { targets = targets } })
  t.equal(t.plan("use_C++ 100%d!").ids, { "a" })
  t.equal(t.plan("c++ 100%d, äRGER  los").summary, 'Reach "a", "b"')
  t.raises(function()
    t.plan("abc++ 100%d")
  end, "the goal names none of its targets")
end)

for problem, meta in pairs({
  ["meta.needs: want a list of facts, got 3"] = { needs = 3 },
  ['meta.gives: want a list of facts, got a table with the key "up"'] = { gives = { up = true } },
  ['meta.removes: item 2: want a fact, which is text that is not blank, got " "'] = { removes = { "a", " " } },
  ["meta.cost: want a number that is 0 or more, got -1"] = { gives = "up", cost = -1 },
}) do
  test("reports " .. problem, function(t)
    arrange(
      t,
      { start = { "up" }, steps = { { id = "other", meta = { cost = "high" } }, { id = "start", meta = meta } } }
    )
    fails_to_plan(t, 'step "start": ' .. problem)
  end)
end

for problem, output in pairs({
  ['want a list of facts, got "db\\nup"'] = "db\nup",
  ['want a list of facts, got a table with the key "up"'] = { up = true },
  ["item 2: want a fact, which is text that is not blank, got false"] = { "up", false },
}) do
  test("reports of the observer: " .. problem, function(t)
    arrange(t, { steps = {} })
    t.tool("look", output)
    fails_to_plan(t, 'the output of tool "look": ' .. problem)
  end)
end

for seed = 1, 20 do
  test("completes a run on random domain " .. seed .. " with no failure, or starts nothing", function(t)
    local world = domains.random(seed)
    arrange(t, world)
    local result = t.run("mend")
    if result.status == "completed" then
      t.equal(result.replans, 0)
      local looks = t.calls("look")
      t.equal(domains.lacks(domains.set(looks[#looks].output), world.target), nil)
      t.equal(#looks <= 2, true, "one plan is enough")
    else
      t.like(result, { error = "there is no way", steps = {} })
    end
  end)
end
