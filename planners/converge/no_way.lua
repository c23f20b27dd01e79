-- Says why a search has found nothing.

local facts = require("planners.converge.facts")
local problems = require("planners.converge.problem")

---Follows the target back through the facts that are beyond reach, to those that nothing can give.
---@param actions converge.Step[]
---@param target string[]
---@param reachable table<string, boolean>
---@return string
local function beyond_reach(actions, target, reachable)
  local givers, lacking, wanted_by, causes = problems.givers(actions), {}, {}, {}
  local function want(needs, user)
    for _, fact in ipairs(needs) do
      if not reachable[fact] and not wanted_by[fact] then
        lacking[#lacking + 1], wanted_by[fact] = fact, user
      end
    end
  end
  want(target, "the target")
  for _, fact in ipairs(lacking) do -- The list grows meanwhile.
    local usable = false
    for _, action in ipairs(givers[fact] or {}) do
      if not action.avoided then
        usable = true
        want(action.needs, ("step %q"):format(action.id))
      end
    end
    if not usable then
      local cause = ("nothing %sgives %s, which %s needs"):format(
        givers[fact] and "else " or "",
        facts.name(fact),
        wanted_by[fact]
      )
      table.insert(causes, cause)
    end
  end
  if #causes == 0 then
    return ("nothing can give %s, as each step that would do so needs one of them"):format(facts.names(lacking))
  end
  return facts.some(causes, "; ")
end

---@param actions converge.Step[]
---@param target string[]
---@param progress converge.Progress
---@return string
return function(actions, target, progress)
  local avoided = {}
  for _, action in ipairs(actions) do
    avoided[#avoided + 1] = action.avoided and ("step %q, which %s"):format(action.id, action.avoided)
  end
  local without = #avoided > 0 and " without " .. facts.some(avoided, ", or ") or ""
  if progress.reachable then
    return ("there is no way to the target%s: %s"):format(without, beyond_reach(actions, target, progress.reachable))
  end
  local best = ("the best of %d states has %d of the target's %d facts, and lacks %s"):format(
    progress.states,
    #target - #progress.missing,
    #target,
    facts.names(progress.missing)
  )
  if progress.stopped then
    return ("the search for a way%s has run out of time: %s"):format(without, best)
  end
  return ("there is no way to the target%s, as each order of steps removes a fact that is still needed: %s"):format(
    without,
    best
  )
end
