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
