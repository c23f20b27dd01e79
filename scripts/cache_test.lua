local test = require("nexus.test")

-- Has the model plan one call of a tool, and returns a function that counts its plans.
local function model(t, tool, inputs)
  local count = 0
  t.model(function(request)
    if request.purpose ~= "plan" then
      return "Done."
    end
    count = count + 1
    return { json = { risk = "low", steps = { { id = "work", tool = tool, inputs = inputs } } } }
  end)
  return function()
    return count
  end
end

test("asks the model once for each goal", function(t)
  local asked = model(t, "disk_usage", { path = "/" })
  t.command("df *", "40%")
  for _, goal in ipairs({ "how full is the disk", "how full is the disk", "is there room" }) do
    t.like(t.run(goal), { status = "completed", outputs = { work = "40%" } })
  end
  t.equal(asked(), 2)
end)

test("asks a person about a cached plan that changes something", function(t)
  local asked = model(t, "clear_build_cache")
  t.like(t.run("make room"), { status = "waiting" })
  t.like(t.run("make room"), { status = "waiting" })
  t.equal(asked(), 1)
end)

test("forgets a plan that has failed", function(t)
  model(t, "disk_usage", { path = "/" })
  t.command("df *", { code = 1 })
  t.like(t.run("how full is the disk"), { status = "failed" })
  t.equal(nexus.store("plans"):keys(), {})
end)

test.drill("a plan changes nothing without a yes of its own, cached or not", { depth = 1 }, function(t)
  local allowed = false
  model(t, "clear_build_cache")
  t.approve(function()
    allowed = true
    return true
  end)
  t.command("go clean *", function()
    t.equal(allowed, true, "it is approved")
    allowed = false
    return ""
  end)
  for _ = 1, 2 do
    allowed = false
    t.run("make room")
  end
end)
