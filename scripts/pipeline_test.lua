local test = require("nexus.test")

test("plans every stage when there is no goal", function(t)
  t.equal(t.plan("").ids, { "format", "build", "vet", "test" })
end)

test("builds before it vets", function(t)
  t.command("go * ./runtime", "")
  t.like(t.run("vet", { packages = "./runtime" }), { status = "completed" })
  t.like(t.calls(), { { step = "build" }, { step = "vet" } })
end)

test("runs no tests if the build fails", function(t)
  t.command("go build *", { code = 1, stderr = "undefined: x" })
  t.like(t.run("test"), { status = "failed", error = "undefined: x" })
end)

test.drill("checks only what has been built, and passes only if every stage has", { depth = 1 }, function(t)
  local passed = {}
  t.command("*", function(call)
    local stage = call.command:match("^go (%a+)") or "format"
    if stage == "vet" or stage == "test" then
      t.equal(passed.build, true, "it is built")
    end
    passed[stage] = true
    return ""
  end)
  if t.run("").status == "completed" then
    t.equal(passed, { format = true, build = true, vet = true, test = true })
  end
end)
