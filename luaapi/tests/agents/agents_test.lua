local test = require("nexus.test")

-- Has the step's model make one call, and answer with its result. A sub-agent answers with the names of its tools.
local function leading(t, name, args)
  t.model(function(request)
    if request.agent then
      local names = {}
      for i, tool in ipairs(request.tools) do
        names[i] = tool.name
      end
      table.sort(names)
      return table.concat(names, " ")
    elseif request.iteration == 1 then
      return { tool_calls = { { name = name, args = args } } }
    end
    return request.messages[#request.messages].content
  end)
  return t.run("lead")
end

test("a sub-agent has every tool but itself, or only those that read", function(t)
  t.equal(leading(t, "worker").answer, "ask_limit ask_user fail_step peek read reader write")
  t.equal(leading(t, "reader").answer, "ask_limit ask_user fail_step read")
end)

test("a test may replace a whole sub-agent", function(t)
  t.tool("worker", "replaced")
  t.like(leading(t, "worker"), { answer = "replaced", usage = { calls = 2 } })
end)

test("the calls of a sub-agent and of a question are listed with their outputs", function(t)
  t.reply({ answer = "eu" })
  leading(t, "ask_user", { question = "Where?" })
  leading(t, "reader")
  t.like(t.calls("ask_user"), { { args = { question = "Where?" }, output = { answer = "eu" } } })
  t.like(t.calls("reader"), { { output = "ask_limit ask_user fail_step read" } })
end)

test("a model is told of a question that has expired, or is empty", function(t)
  t.equal(leading(t, "ask_user", { question = "Where?" }).answer, "Error: no answer within 1h")
  t.equal(leading(t, "ask_user", { question = " " }).answer, "Error: the question is empty")
end)

test("a step's question is for its deciders, and to reject it ends the run", function(t)
  t.reply({ amount = 5 }, "bob")
  t.like(t.run("limit"), { status = "waiting", waiting = { { question = "How much of o-1?" } } })
  t.reply({ amount = 5 }, "finance")
  t.like(t.run("limit"), { status = "completed", steps = { { output = { amount = 5 } } } })
  t.reply(false, "finance")
  t.equal(t.run("limit").status, "rejected")
end)

test("a function cannot ask", function(t)
  t.like(t.run("hasty").error, "a function's call cannot wait for one; make it a step")
end)
