-- Small random domains, and what it means to take a step in one.

local M = {}

local FACTS = { "a", "b", "c", "d", "e", "f", "g" }

-- Returns { steps, start, target }, with steps as a script declares them, less their action.
-- The odd seeds also give steps that depend on others.
function M.random(seed)
  local state = seed * 7919 + 1
  local function random(limit)
    state = state * 48271 % 2147483647
    return state % limit + 1
  end
  local function some(least, most)
    local left, picked = { unpack(FACTS) }, {}
    for i = 1, least + random(most - least + 1) - 1 do
      picked[i] = table.remove(left, random(#left))
    end
    return picked
  end
  local steps = {}
  for i = 1, 5 + random(6) do
    local meta = { needs = some(0, 2), gives = some(1, 2), removes = some(0, 3), cost = random(4) - 1 }
    steps[i] = { id = "s" .. i, meta = meta }
    if seed % 2 == 1 and i > 1 and random(4) == 1 then
      steps[i].depends_on = { "s" .. random(i - 1) }
    end
  end
  return { steps = steps, start = some(0, 3), target = some(2, 4) }
end

function M.set(list)
  local set = {}
  for _, item in ipairs(list) do
    set[item] = true
  end
  return set
end

-- Returns the first of the facts that does not hold.
function M.lacks(holding, facts)
  for _, fact in ipairs(facts or {}) do
    if not holding[fact] then
      return fact
    end
  end
end

-- Returns what a declared step lacks. The id of one that has run counts as a fact.
function M.unmet(holding, step)
  return M.lacks(holding, step.meta.needs) or M.lacks(holding, step.depends_on)
end

-- Returns the facts that hold after a declared step.
function M.after(holding, step)
  local after, removed = M.set(step.meta.gives), M.set(step.meta.removes)
  for fact in pairs(holding) do
    after[fact] = after[fact] or not removed[fact] or nil
  end
  after[step.id] = true
  return after
end

return M
