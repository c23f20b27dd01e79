local test = require("nexus.test")

local function shipsOnlyWhatIsPaid(t, goal)
  local paid, early = false, false
  t.tool("pay", function()
    paid = true
  end)
  t.tool("ship", function()
    early = not paid
  end)
  t.run(goal)
  t.equal(early, false)
end

local function givesBack(t, goal)
  local taken = false
  t.approve(true)
  t.tool("take", function()
    taken = true
  end)
  t.tool("give", function()
    taken = false
  end)
  local kept = t.run(goal).status == "completed" and goal == "reject"
  t.equal(taken, kept)
end

local checks = { fails = shipsOnlyWhatIsPaid, reordered = shipsOnlyWhatIsPaid, cancel = givesBack, reject = givesBack }

function checks.lost(t, goal)
  local first
  t.tool("pay", function(args)
    first = first or args.key
    t.equal(args.key, first)
  end)
  t.run(goal)
end

function checks.crash(t, goal)
  t.tool("ship", function(args)
    t.equal(args.order, "A-17")
  end)
  t.run(goal)
end

function checks.expires(t, goal)
  t.signal("paid", 5, { after = "10m" })
  t.tool("ship", function(_, ctx)
    t.equal(ctx.context.payment, 5)
  end)
  t.run(goal)
end

for fault, check in pairs(checks) do
  test(fault .. " plain", function(t)
    check(t, fault)
  end)
  test.drill(fault .. " planted", function(t)
    check(t, fault)
  end)
  test.drill(fault .. " mended", function(t)
    t.load(nil, { env = { MENDED = "1" } })
    check(t, fault)
  end)
end
