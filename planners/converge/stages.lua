-- Splits a target into stages. If one fact cannot be given without undoing another, it is best given first,
-- as a tower is built from the bottom. A relaxed plan cannot see that. The stages are only a guess.

---Returns the set of facts that cannot hold just after a fact has been given, as each of its givers removes them.
---@param problem converge.Problem
---@param fact integer
---@return table<integer, boolean>
local function excluded_by(problem, fact)
  local excluded
  for _, move in ipairs(problem.givers[fact]) do
    local removed = {}
    for _, other in ipairs(move.removes) do
      removed[other] = not excluded or excluded[other] or nil
    end
    for _, other in ipairs(move.gives) do
      removed[other] = nil
    end
    excluded = removed
  end
  return excluded or {}
end

---Reports whether some move could give a fact without any that are excluded, looking back so many moves.
---@param problem converge.Problem
---@param fact integer
---@param excluded table<integer, boolean>
---@param depth integer
---@return boolean
local function can_give(problem, fact, excluded, depth)
  for _, move in ipairs(problem.givers[fact]) do
    local possible = true
    for _, need in ipairs(move.needs) do
      local unchanging = #problem.givers[need] == 0
      if excluded[need] or depth > 1 and not unchanging and not can_give(problem, need, excluded, depth - 1) then
        possible = false
        break
      end
    end
    if possible then
      return true
    end
  end
  return false
end

---Returns, for each fact of the target, those of the others that are best given before it.
---@param problem converge.Problem
---@return table<integer, integer[]>
local function precedence(problem)
  local before = {}
  for _, fact in ipairs(problem.target) do
    local excluded = excluded_by(problem, fact)
    before[fact] = {}
    for _, other in ipairs(next(excluded) and problem.target or {}) do
      if other ~= fact and not can_give(problem, other, excluded, 2) then
        table.insert(before[fact], other)
      end
    end
  end
  return before
end

---Returns ever larger parts of the target. The last is all of it.
---@param problem converge.Problem
---@return integer[][]
return function(problem)
  local before, levels, last = precedence(problem), {}, 1
  local function level(fact)
    if not levels[fact] then
      levels[fact] = 1 -- That also ends a circle.
      for _, other in ipairs(before[fact]) do
        levels[fact] = math.max(levels[fact], level(other) + 1)
      end
      last = math.max(last, levels[fact])
    end
    return levels[fact]
  end
  for _, fact in ipairs(problem.target) do
    level(fact)
  end
  local stages = {}
  for stage = 1, last do
    stages[stage] = {}
    for _, fact in ipairs(problem.target) do
      if levels[fact] <= stage then
        table.insert(stages[stage], fact)
      end
    end
  end
  return stages
end
