local test = require("nexus.test")

test("keeps the last release live if the next is broken", function(t)
  local root = nexus.fs.tempdir()
  t.allow("*") -- They touch only the root.
  t.like(t.run("", { root = root, version = "1.0" }), { status = "completed", answer = "1.0 is live" })
  t.like(t.run("", { root = root, version = "1.1", broken = true }), { status = "failed", error = "does not answer" })
  t.equal(nexus.fs.read(root .. "/current/VERSION"), "1.0\n")
  t.equal(nexus.fs.exists(root .. "/releases/1.1"), false)
end)

test.drill("the new release is live, or else it is gone and the last one is live", { depth = 1 }, function(t)
  local root = nexus.fs.tempdir()
  t.allow("*")
  nexus.fs.mkdir(root .. "/releases/1.0")
  nexus.fs.write(root .. "/releases/1.0/VERSION", "1.0\n")
  nexus.sh({ "ln", "-s", "releases/1.0", root .. "/current" })
  local done = t.run("", { root = root, version = "1.1" }).status == "completed"
  t.equal(nexus.fs.read(root .. "/current/VERSION"), done and "1.1\n" or "1.0\n")
  t.equal(nexus.fs.exists(root .. "/releases/1.1"), done)
  local installed = false
  for _, call in ipairs(t.calls()) do
    installed = installed or call.step == "install"
    assert(installed or call.step ~= "switch", "it went live before it was installed")
  end
end)
