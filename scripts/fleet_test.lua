local test = require("nexus.test")

-- Returns how many hosts have each version.
local function versions()
  local fleet, counts = nexus.store("fleet"), {}
  for _, host in ipairs(fleet:keys()) do
    counts[fleet:get(host)] = (counts[fleet:get(host)] or 0) + 1
  end
  return counts
end

test("installs the version on every host", function(t)
  t.like(t.run("deploy", { version = "2.0" }), { status = "completed", answer = "10 of 10 hosts have 2.0" })
  t.equal(versions(), { ["2.0"] = 10 })
end)

test("puts one broken host back, and goes on", function(t)
  local result = t.run("deploy", { version = "2.0", broken = "web3" })
  t.like(result, { status = "completed", answer = "9 of 10 hosts have 2.0" })
  t.like(result.outputs.left, { { item = "web3", error = "web3 does not answer" } })
  t.equal(nexus.store("fleet"):get("web3"), "1.0")
end)

test("puts every host back after a second broken one", function(t)
  t.run("deploy", { version = "2.0" })
  local result = t.run("deploy", { version = "2.1", broken = "web3,web8" })
  t.like(result, { status = "failed", failed_step = "hosts", rollback = "done" })
  t.equal(versions(), { ["2.0"] = 10 })
end)

test("touches no other host after one that cannot be put back", function(t)
  t.tool("undo:switch", function(args)
    return args.host == "web9" or args.host == "web10" or nexus.fail("no route to " .. args.host)
  end)
  t.like(t.run("deploy", { version = "2.0", broken = "web9,web10" }), { status = "failed", rollback = "failed" })
  t.equal(#t.calls("undo:switch"), 3)
end)

test("has only two hosts download at a time", function(t)
  local active, most = 0, 0
  t.tool("step:switch", function()
    active = active + 1
    most = math.max(most, active)
    nexus.sleep("1m")
    active = active - 1
  end)
  t.like(t.run("deploy", { version = "2.0" }), { status = "completed" })
  t.equal(most, 2)
end)

test.drill("a host has the version only if its install completes, and its locks are given back", function(t)
  t.tool("step:check", function()
    t.equal(nexus.store("fleet"):get("web1"), "2.0", "it checks the new version")
  end)
  local done = t.run("install", { version = "2.0", host = "web1" }).status == "completed"
  t.equal(nexus.store("fleet"):get("web1") or "1.0", done and "2.0" or "1.0")
  t.lock("host/web1") -- It raises if the lock is not free.
end)

test.drill("a deploy to two hosts reaches both or neither, and gives its lock back", { depth = 1 }, function(t)
  local done = t.run("deploy", { version = "2.0", targets = { "web1", "web2" } }).status == "completed"
  t.equal(versions()["2.0"] or 0, done and 2 or 0)
  t.lock("fleet")
end)
