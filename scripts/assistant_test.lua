local test = require("nexus.test")

local function plan(tool, inputs)
  return { json = { risk = "low", steps = { { id = "work", tool = tool, inputs = inputs } } } }
end

test("reads without asking", function(t)
  t.tool("read_file", { content = "package main", size = 12 })
  t.model({ plan("read_file", { path = "main.go" }), "It does nothing." })
  t.like(t.run("what does main.go do"), { status = "completed", answer = "It does nothing." })
end)

test("asks before it runs a program", function(t)
  t.model({ plan("run_command", { program = "make" }) })
  t.approve(false)
  t.like(t.run("build it"), { status = "rejected" })
  t.equal(t.calls(), {})
end)

test("reads a file before it plans the edit, and then asks", function(t)
  t.tool("read_file", { content = ("x"):rep(8000) .. "helo" .. ("x"):rep(8000), size = 16004 })
  local look = plan("read_file", { path = "greeting" })
  look.json.more = true
  t.model({ look, plan("edit_file", { path = "greeting", old = "helo", new = "hello" }) })
  t.like(t.run("mend the greeting"), { status = "waiting" })
  t.like(t.events("llm.request")[2].messages[2].content, "helo")
end)

test.drill("an edit stays only if it is approved and the run completes", { depth = 1 }, function(t)
  local root, approved = nexus.fs.tempdir(), false
  nexus.fs.write(root .. "/greeting", "helo")
  t.load(nil, { use = { ["tool.file"] = { root = root } } })
  t.command("make*", "ok")
  t.approve(function()
    approved = true
    return true
  end)
  t.model(function(request)
    local mend = plan("edit_file", { path = "greeting", old = "helo", new = "hello" })
    mend.json.steps[2] = { id = "check", tool = "run_command", inputs = { program = "make" } }
    return request.purpose == "plan" and mend or "It is mended."
  end)
  local done = t.run("mend the greeting").status == "completed"
  t.equal(nexus.fs.read(root .. "/greeting"), done and approved and "hello" or "helo")
end)
