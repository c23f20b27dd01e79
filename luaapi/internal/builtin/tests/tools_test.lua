local test = require("nexus.test")

local function use(t, tool, options)
  t.load(nil, { use = { ["tool." .. tool] = options } })
  return function(name, args, fail)
    return t.run("call", { tool = name, args = args, fail = fail })
  end
end

test("file edits a file, and a rollback puts it back", function(t)
  local root = nexus.fs.tempdir()
  local call = use(t, "file", { root = root })
  t.command("false", { code = 1 })
  call("write_file", { path = "note", content = "one" })
  call("edit_file", { path = "note", old = "one", new = "two" })
  t.like(call("edit_file", { path = "note", old = "two", new = "three" }, true), { status = "failed" })
  t.like(t.calls("edit_file")[2], { output = { size = 5 } })
  t.equal(nexus.fs.read(root .. "/note"), "two")
end)

test("http follows a redirect only among the allowed hosts", function(t)
  local call = use(t, "http", { allow = { "docs.example" } })
  t.http("https://docs.example/old", { status = 301, headers = { Location = "/new" } })
  t.http("https://docs.example/new", { body = "the page" })
  t.http("https://docs.example/away", { status = 302, headers = { Location = "https://other.example/" } })
  t.like(call("http_get", { url = "https://docs.example/old" }).answer, "the page")
  t.like(call("http_get", { url = "https://docs.example/away" }).error, "other.example is not allowed")
end)

test("shell runs only the allowed programs", function(t)
  local call = use(t, "shell", { allow = { "git" } })
  t.command("git status", "clean")
  t.like(call("run_command", { program = "git", args = { "status" } }).answer, "clean")
  t.like(call("run_command", { program = "make" }), { status = "failed" })
end)

test("skills shows a skill's body only once it is loaded", function(t)
  use(t, "skills", { dir = "testdata/skills" })
  t.model({ { tool_calls = { { name = "load_skill", args = { name = "review" } } } }, "done" })
  t.run("think")
  local requests = t.events("llm.request")
  t.equal(requests[1].messages[1].content:match("Read the tests first"), nil)
  t.equal(requests[2].messages[1], requests[1].messages[1])
  t.like(requests[2].messages[#requests[2].messages].content, "Read the tests first")
end)

test("file shows a model a picture, if it may", function(t)
  local root, bytes = nexus.fs.tempdir(), "GIF89a"
  nexus.fs.write(root .. "/Chart.GIF", bytes)
  use(t, "file", { root = root, attachments = true })
  t.model({ { tool_calls = { { name = "read_file", args = { path = "Chart.GIF" } } } }, "done" })
  t.run("think")
  t.equal(t.events("llm.request")[2].messages[4].attachments, {
    { name = "Chart.GIF", type = "image/gif", size = 6, sha256 = nexus.hash.sha256(bytes) },
  })
end)
