-- Generates the classic problems of planning. Each function returns { actions, start, target }, where an
-- action is { id, needs, gives, removes }. The same seed gives the same problem.

local M = {}

local function generator(seed)
  return function(limit)
    seed = seed * 48271 % 2147483647
    return seed % limit + 1
  end
end

local function fact(...)
  return table.concat({ ... }, ":")
end

local function new_problem()
  local problem = { actions = {}, start = {}, target = {} }
  return problem,
    function(id, needs, gives, removes)
      table.insert(problem.actions, { id = id, needs = needs, gives = gives, removes = removes })
    end
end

-- One hand restacks blocks from random towers into others. It has 2n² actions.
function M.blocks(n, seed)
  local random, problem, action = generator(seed), new_problem()
  for a = 1, n do
    local held, free = { fact("held", a) }, { fact("clear", a), fact("table", a), "empty" }
    action(fact("lift", a), free, held, free)
    action(fact("put", a), held, free, held)
    for b = 1, n do
      if a ~= b then
        local above, on = { fact("held", a), fact("clear", b) }, { fact("clear", a), fact("on", a, b), "empty" }
        action(fact("stack", a, b), above, on, above)
        action(fact("unstack", a, b), on, above, on)
      end
    end
  end
  local function towers(facts)
    local blocks, tops = {}, {}
    for block = 1, n do
      table.insert(blocks, random(block), block)
    end
    for _, block in ipairs(blocks) do
      if #tops == 0 or random(6) == 1 then
        table.insert(facts, fact("table", block))
        table.insert(tops, block)
      else
        table.insert(facts, fact("on", block, tops[#tops]))
        tops[#tops] = block
      end
    end
    return tops
  end
  for _, top in ipairs(towers(problem.start)) do
    table.insert(problem.start, fact("clear", top))
  end
  table.insert(problem.start, "empty")
  towers(problem.target)
  return problem
end

-- The same, but the target does not say what the towers stand on, so one may be begun on a block that it needs.
function M.towers(n, seed)
  local problem, target = M.blocks(n, seed), {}
  for _, wanted in ipairs(problem.target) do
    target[#target + 1] = wanted:match("^on:.*")
  end
  problem.target = target
  return problem
end

-- Parcels go by each city's truck between its depot and its airport, and by one plane between five cities.
-- It has 30n + 30 actions.
function M.logistics(n, seed)
  local random, problem, action = generator(seed), new_problem()
  local function vehicle(name, stops)
    table.insert(problem.start, fact("at", name, stops[random(#stops)]))
    for _, stop in ipairs(stops) do
      local here = fact("at", name, stop)
      for _, other in ipairs(stops) do
        if other ~= stop then
          action(fact("go", name, stop, other), { here }, { fact("at", name, other) }, { here })
        end
      end
      for parcel = 1, n do
        local outside, inside = fact("at", parcel, stop), fact("in", parcel, name)
        action(fact("load", parcel, name, stop), { here, outside }, { inside }, { outside })
        action(fact("unload", parcel, name, stop), { here, inside }, { outside }, { inside })
      end
    end
  end
  local airports, places = {}, {}
  for city = 1, 5 do
    airports[city], places[city], places[city + 5] = "airport" .. city, "airport" .. city, "depot" .. city
    vehicle("truck" .. city, { "airport" .. city, "depot" .. city })
  end
  vehicle("plane", airports)
  for parcel = 1, n do
    table.insert(problem.start, fact("at", parcel, places[random(#places)]))
    table.insert(problem.target, fact("at", parcel, places[random(#places)]))
  end
  return problem
end

-- A robot with two hands carries balls from one room to another. It has 8n + 2 actions.
function M.gripper(n)
  local problem, action = new_problem()
  problem.start = { "robot:a", "free:left", "free:right" }
  for room, other in pairs({ a = "b", b = "a" }) do
    local here = fact("robot", room)
    action(fact("go", other), { here }, { fact("robot", other) }, { here })
    for ball = 1, n do
      for _, hand in ipairs({ "left", "right" }) do
        local lies, free, held = fact("at", ball, room), fact("free", hand), fact("held", ball, hand)
        action(fact("pick", ball, room, hand), { here, lies, free }, { held }, { lies, free })
        action(fact("drop", ball, room, hand), { here, held }, { lies, free }, { held })
      end
    end
  end
  for ball = 1, n do
    table.insert(problem.start, fact("at", ball, "a"))
    table.insert(problem.target, fact("at", ball, "b"))
  end
  return problem
end

return M
