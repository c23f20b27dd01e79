-- Declares the classic problem that the variable PROBLEM names, as in "blocks 18 1", for the goal "solve".

local kind, size, seed = os.getenv("PROBLEM"):match("^(%a+) (%d+) (%d+)$")
local problem = require("classics")[kind](tonumber(size), tonumber(seed))

nexus.use("planner.converge", { observe = "look", targets = { solve = problem.target } })

nexus.tool("look", {
  read_only = true,
  run = function()
    return problem.start
  end,
})

local actions = {}
for _, action in ipairs(problem.actions) do
  actions[action.id] = action
  local meta = { needs = action.needs, gives = action.gives, removes = action.removes }
  nexus.step(action.id, { match = false, sh = "true", meta = meta })
end

-- Fails unless the steps can be taken in that order, and reach the target.
nexus.tool("verify", {
  run = function(args)
    local holding = {}
    local function set(facts, value)
      for _, fact in ipairs(facts) do
        holding[fact] = value
      end
    end
    local function want(facts, user)
      for _, fact in ipairs(facts) do
        assert(holding[fact], user .. " lacks " .. fact)
      end
    end
    set(problem.start, true)
    for _, id in ipairs(args.ids) do
      want(actions[id].needs, id)
      set(actions[id].removes, false)
      set(actions[id].gives, true)
    end
    want(problem.target, "the target")
  end,
})
