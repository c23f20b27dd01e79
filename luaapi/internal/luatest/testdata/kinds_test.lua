local test = require("nexus.test")

local function model(request)
  local last = request.messages[#request.messages]
  if request.purpose == "step" and last.role ~= "tool" then
    return { tool_calls = { { name = request.agent and "take" or "clerk", args = { what = "asked" } } } }
  end
  return "done"
end

local function saga(goal)
  return function(t)
    local taken, tries = {}, 0
    t.tool("take", function(args)
      taken[args.what] = true
    end)
    t.tool("give", function(args)
      taken[args.what] = nil
    end)
    t.tool("ready", function()
      tries = tries + 1
      return tries > 1
    end)
    t.model(model)
    t.signal("go")
    t.reply({ n = 1 })
    t.approve(true, { name = "ann", groups = "ops" })
    local result = t.run(goal)
    local calls = {}
    for i, call in ipairs(t.calls()) do
      calls[i] = call.tool == "give" and "-" .. call.args.what or call.args.what or call.step
    end
    local why = result.error or result.outputs.late and "too late" or "."
    print(("%s [%s] %s"):format(result.status, table.concat(calls, " "), why))
    if result.status == "completed" then
      t.equal(taken.first, true)
    else
      assert(#t.faults > 0 and result.status ~= "waiting" and result.status ~= "interrupted", result.status)
      t.equal(taken, {})
    end
  end
end

for _, goal in ipairs({ "items", "waits", "family", "model", "nested", "replan", "races" }) do
  test.drill(goal, saga(goal))
end
