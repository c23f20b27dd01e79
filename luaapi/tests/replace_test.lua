local test = require("nexus.test")

test("a replaced tool keeps its defaults, and can be replaced again", function(t)
  t.tool("work", function(args, ctx)
    return ctx.step .. args.size
  end)
  t.equal(t.run("work").answer, "work3")
  t.tool("work", "fixed")
  t.run("work")
  t.equal(
    t.calls("wo*")[2],
    { tool = "work", step = "work", origin = "step", attempt = 1, args = { size = 3 }, output = "fixed" }
  )
end)

test("a step's own functions can be replaced", function(t)
  local undone
  t.tool("step:own", "made")
  t.tool("undo:own", function(_, ctx)
    undone = ctx.output
  end)
  t.command("false", { code = 1 })
  t.run("own")
  t.equal(undone, "made")
end)

test("replacements and variables cover the top level", function(t)
  t.load(nil, { env = { GREET = "hunter2-hunter2" } })
  t.command("*", "earlier")
  t.command("gr*", "hello")
  t.equal(t.run("greet").answer, "hello [secret GREET]")
end)

test("variables do not outlast their test", function(t)
  t.equal(os.getenv("GREET"), nil)
end)

test("every way to run a command is replaced", function(t)
  t.command("cat *", function(command)
    return { stdout = command.command .. command.env.A .. command.stdin }
  end)
  t.command("ls", { stdout = "a\n", code = 3 })
  t.equal(nexus.sh({ "cat", "-" }, { env = { A = 1 }, stdin = "in" }).stdout, "cat -1in")
  t.equal(os.execute("ls"), 3 * 256)
  t.equal(io.popen("ls"):read("*a"), "a\n")
end)

test("a request is matched with or without its method", function(t)
  t.http("https://api.example/*", { status = 404 })
  t.http("POST https://api.example/*", function(request)
    return { json = { request.json.n, request.headers["content-type"] } }
  end)
  t.equal(nexus.http("https://api.example/a", { json = { n = 1 } }).json, { 1, "application/json" })
  t.raises(function()
    nexus.http("https://api.example/a")
  end, "404 Not Found")
end)

test("an MCP server has the tools that were replaced, and is not started", function(t)
  local static = { steps = { { tool = "hub.search" } } }
  t.load(nil, { use = { ["mcp.hub"] = { command = { "no-such-server" } }, ["planner.static"] = static } })
  t.tool("hub.search", "found")
  t.equal(t.run("").answer, "found")
end)

test("mistakes are named at once", function(t)
  t.raises(function()
    t.command("ls", { stdot = "" })
  end, 'did you mean "stdout"')
  t.raises(function()
    t.comand("ls")
  end, 'did you mean "command"')
  t.raises(function()
    t.model({ "fine", 7 })
  end, "item 2")
  t.plan("work")
  t.raises(t.load, "before the first")
end)

test("like wants lists whole, and equal wants everything", function(t)
  t.like({ a = { { b = "abc", c = 1 } }, d = 2 }, { a = { { b = "b" } } })
  t.raises(function()
    t.like({ 1, 2 }, { 1 })
  end, "+   2,")
  t.raises(function()
    t.like({}, { a = false })
  end, "-   a = false,")
  t.raises(function()
    t.equal("1", 1)
  end, '+ "1"')
end)
