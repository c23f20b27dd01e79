local test = require("nexus.test")

test("builds once, verifies, and publishes", function(t)
  t.allow("echo *")
  t.equal(t.plan("launch").ids, { "build", "test", "scan", "upload" })
  t.like(t.run("launch"), { status = "completed", answer = "uploaded app-1.4" })
end)

test("publishes nothing if a check fails", function(t)
  t.command("echo *", "")
  t.command("*scanned*", { code = 1 })
  local result = t.run("launch")
  t.like(result, { status = "failed", failed_step = "scan" })
  t.equal(result.outputs.upload, nil)
end)

test("leaves the parts to the rules", function(t)
  t.like(t.plan("publish"), { planner = "rule", ids = { "build", "upload" } })
end)

test.drill("uploads at most once, and only what has been tested and scanned", { depth = 1 }, function(t)
  local done = { tested = 0, scanned = 0, uploaded = 0 }
  t.command("echo app-*", "app-1.4")
  t.command("*$BUILD*", function(call)
    local verb = call.command:match('"(%a+)')
    if verb == "uploaded" then
      t.equal(done, { tested = 1, scanned = 1, uploaded = 0 })
    end
    done[verb] = done[verb] + 1
    return ""
  end)
  if t.run("launch").status == "completed" then
    t.equal(done.uploaded, 1)
  end
end)
