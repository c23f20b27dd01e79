local test = require("nexus.test")

test("keeps the last release live if the next is broken", function(t)
  local root = nexus.fs.tempdir()
  t.allow("*") -- They touch only the root.
  t.like(t.run("", { root = root, version = "1.0" }), { status = "completed", answer = "1.0 is live" })
  t.like(t.run("", { root = root, version = "1.1", broken = true }), { status = "failed", error = "does not answer" })
  t.equal(nexus.fs.read(root .. "/current/VERSION"), "1.0\n")
  t.equal(nexus.fs.exists(root .. "/releases/1.1"), false)
end)
