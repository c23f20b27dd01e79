local test = require("nexus.test")

local ANN = { name = "ann", groups = { "DBA" } }
local DBA = { by = { "dba", "zoe" }, not_starter = true, starter = "bob" }

test("a plain yes, and a name that is only claimed, decide nothing", function(t)
  t.approve(true)
  t.like(
    t.run("migrate", {}, { by = "bob" }),
    { status = "waiting", started_by = "bob", waiting = { { deciders = DBA } } }
  )
  t.approve({ { approved = true, by = "zoe" } })
  t.equal(t.run("migrate").status, "waiting")
  t.approve(false)
  t.equal(t.run("migrate").status, "waiting")
end)

test("a member of the group decides, and so does a person who is named", function(t)
  t.approve(true, ANN)
  t.like(t.run("migrate", {}, { by = "bob" }), { status = "completed", approvals = { { by = "ann" } } })
  t.approve(false, "Zoe")
  t.like(t.run("migrate"), { status = "rejected", approvals = { { by = "Zoe", approved = false } } })
  t.approve(true, { name = "eve", groups = "admin" })
  t.equal(t.run("migrate").status, "waiting")
end)

for _, goal in ipairs({ "migrate", "review", "shards", "parent", "grandparent" }) do
  test("whoever has started the run does not decide: " .. goal, function(t)
    t.approve(true, ANN)
    t.equal(t.run(goal, {}, { by = "Ann" }).status, "waiting")
    t.equal(t.run(goal, {}, { by = "bob" }).status, "completed")
  end)
end

test("the run of a function has its caller's starter", function(t)
  t.approve(true, ANN)
  t.equal(t.run("call", {}, { by = "bob" }).outputs.called, "completed")
  t.equal(t.run("call", {}, { by = "ann" }).outputs.called, "waiting")
end)

test("an ask takes values only from its people", function(t)
  t.reply({ gb = 5 }, ANN)
  t.equal(t.run("size").status, "waiting")
  t.reply({ gb = 5 }, { name = "oli", groups = "ops" })
  t.like(t.run("size"), { status = "completed", outputs = { size = { gb = 5 } }, approvals = { { by = "oli" } } })
end)

test("a step's people and a gate's are asked in turn", function(t)
  t.approve(true, ANN)
  t.like(t.run("wipe"), { status = "waiting", waiting = { { question = "Wipe?" } } })
  t.approve(true, function(request)
    return { name = "one-of-" .. request.deciders.by[1], groups = request.deciders.by[1] }
  end)
  t.like(t.run("wipe"), { status = "completed", approvals = { { by = "one-of-dba" }, { by = "one-of-security" } } })
end)

for _, goal in ipairs({ "copied", "edited", "joined", "stored", "modelled" }) do
  test("a plan keeps its people when it is " .. goal, function(t)
    local context = { written = '["migrate", "size"]' }
    t.approve(true, ANN)
    t.reply({ gb = 5 })
    local result = t.run(goal, context, { by = "bob" })
    t.like(
      result,
      { status = "waiting", approvals = { { deciders = DBA } }, waiting = { { deciders = { by = { "ops" } } } } }
    )
  end)
end

test("a model cannot write a step in the place of one that asks", function(t)
  for _, step in ipairs({ '{"id": "wipe", "tool": "wipe"}', '{"id": "migrate", "approve": false}' }) do
    t.raises(function()
      t.plan("modelled", { written = "[" .. step .. "]" })
    end, "the id belongs to a ready-made step")
  end
end)

test("a mistake in the person is reported at its line", function(t)
  t.raises(function()
    t.approve(true, { name = "ann", group = "dba" }) ---@diagnostic disable-line
  end, 'did you mean "groups"')
  t.raises(function()
    t.reply({}, " ")
  end, "the name is empty")
end)
