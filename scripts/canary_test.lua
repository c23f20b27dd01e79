local test = require("nexus.test")

local TAKEN_OUT = { { args = { percent = 10 } }, { args = { percent = 0 } } }

-- Returns the result, and how many seconds the release took on the test's clock.
local function release(t, trouble)
  local start = nexus.now()
  return t.run("", { version = "2.0", trouble = trouble }), nexus.now() - start
end

test("promotes a canary that comes up and stays well", function(t)
  t.tool("healthy", function(_, ctx)
    return ctx.attempt == 3
  end)
  t.approve(true)
  local result, took = release(t)
  t.like(result, { status = "completed", answer = "2.0 takes 100% of the traffic" })
  t.equal(took, 2 * 10 + 30 * 60)
end)

test("does not sit out the soak after a failed smoke test", function(t)
  local result, took = release(t, "smoke")
  t.like(result, { status = "failed", failed_step = "smoke", rollback = "done" })
  t.like(t.calls("route"), TAKEN_OUT)
  t.equal(took, 0)
end)

test("takes out a canary that has errors after the soak", function(t)
  t.like(release(t, "errors"), { status = "failed", error = "20% of the requests fail" })
  t.like(t.calls("route"), TAKEN_OUT)
end)

test("takes out a canary that never comes up", function(t)
  t.tool("healthy", false)
  t.like(release(t), { status = "failed", failed_step = "up", error = "not ready within 5m" })
  t.like(t.calls("route"), TAKEN_OUT)
end)

for _, trouble in ipairs({ "none", "smoke", "errors" }) do
  test.drill("only a sound, approved version keeps traffic: trouble=" .. trouble, { depth = 1 }, function(t)
    local share, approved = 0, false
    t.approve(function()
      approved = true
      return true
    end)
    t.tool("route", function(args)
      if args.percent > 10 then
        t.equal({ trouble, approved }, { "none", true }, "it is promoted")
      end
      share = args.percent
    end)
    local done = release(t, trouble).status == "completed"
    t.equal(share, done and 100 or 0)
  end)
end
