local test = require("nexus.test")

test("a child's script has the test's replacements and stores", function(t)
  t.tool("bank", function(args)
    return "paid " .. args.sum
  end)
  nexus.store("cards"):set("charges", 4)
  local result = t.run("order", { sum = 7 })
  t.equal(result.outputs.pay.outputs.charge, "paid 7")
  t.equal(result.outputs.pay.run, result.steps[1].child)
  t.equal(#t.calls("bank"), 1)
  t.equal(nexus.store("cards"):get("charges"), 5)
end)

test("the parent's rollback undoes the child's work", function(t)
  t.tool("bank", "paid")
  t.command("./ship.sh", { code = 1 })
  t.command("./refund.sh", "")
  t.equal(t.run("ship").rollback, "done")
  t.equal(t.calls("sh")[2].command, "./refund.sh")
end)

test("a child waits on the test's clock", function(t)
  local start = nexus.now()
  t.equal(t.run("later").status, "completed")
  t.equal(nexus.now() - start, 3 * 86400)
end)

test("the test answers a child's question", function(t)
  t.approve({ true })
  t.equal(t.run("refer").status, "completed")
end)

test("a question that nobody answers leaves the parent waiting", function(t)
  local result = t.run("refer")
  t.equal(result.status, "waiting")
  t.equal({ result.waiting[1].question, result.waiting[1].child }, { "May I?", result.steps[1].child })
end)

test("a script that a binding names is loaded once, and its tools can be replaced", function(t)
  t.tool("ledger", "balanced")
  local result = t.run("any", { file = "billing/audit.lua" })
  t.equal(result.outputs.any[3].outputs.read, "balanced")
  t.equal(nexus.store("audit"):get("loads"), 1)
end)

test("a script may be its own child", function(t)
  local result = t.run("count", { left = "abc" })
  t.equal(result.outputs.down.outputs.down.outputs.shorter, "")
end)

for _, planner in ipairs({ "dynamic", "select" }) do
  test("the " .. planner .. " planner's model may choose a child step, but not write one", function(t)
    t.load("main.lua", { use = { ["planner." .. planner] = { max_steps = 3 } } })
    t.model({
      { json = { risk = "low", steps = { { id = "own", child = "read", script = "billing/audit.lua" } } } },
      { json = { risk = "low", steps = { "pay" } } },
    })
    local result = t.run("settle up")
    t.like(result, { status = "waiting", waiting = { { kind = "plan" } } })
    local requests = t.events("llm.request")
    t.equal(#requests, 2)
    t.like(requests[1].messages[1].content, "starts_a_run_with_the_goal")
  end)
end
