local actions = require("planners.converge.actions")
local domains = require("domains")
local schedule = require("planners.converge.schedule")
local search = require("planners.converge.search")
local test = require("nexus.test")

local BATCHES, SEEDS = 4, 50 -- Each batch is a test, so that a slow machine has time for it.

local function key(set, wanted)
  local names = {}
  for name in pairs(set) do
    names[#names + 1] = (not wanted or wanted[name]) and name or nil
  end
  table.sort(names)
  return table.concat(names, " ")
end

-- Returns the least cost of reaching the target, or nil, by breadth-first search of all states.
local function least_cost(domain)
  local matters = domains.set({ "a", "b", "c", "d", "e", "f", "g" })
  for _, step in ipairs(domain.steps) do
    matters[(step.depends_on or { "a" })[1]] = true
  end
  local queue, costs, least = { { domains.set(domain.start), 0 } }, {}, nil
  for _, entry in ipairs(queue) do
    local holding, cost = unpack(entry)
    if not domains.lacks(holding, domain.target) then
      least = math.min(least or cost, cost)
    end
    for _, step in ipairs(domain.steps) do
      if not domains.unmet(holding, step) then
        local after = domains.after(holding, step)
        local name = key(after, matters)
        if cost + step.meta.cost < (costs[name] or math.huge) then
          costs[name] = cost + step.meta.cost
          table.insert(queue, { after, costs[name] })
        end
      end
    end
  end
  return least
end

local function plan(domain, exact_tries)
  local registry = { steps = domain.steps, reads = function() end }
  local declared, holding = actions.read({ context = {} }, registry)
  for _, fact in ipairs(domain.start) do
    holding[fact] = true
  end
  local sequence = search(declared, holding, domain.target, function() end, exact_tries)
  return sequence and schedule(sequence, declared, holding, domain.target)
end

-- Takes the steps in every order that they allow, and returns whether there was more than one.
local function check_orders(t, domain, steps, where)
  local seen, choice = {}, false
  local function go_on(done, holding)
    local ready = {}
    for _, step in ipairs(steps) do
      ready[#ready + 1] = not done[step.id] and not domains.lacks(done, step.depends_on) and step or nil
    end
    choice = choice or #ready > 1
    if #ready == 0 then
      t.equal(domains.lacks(holding, domain.target), nil, where .. ": the target")
    end
    for _, step in ipairs(ready) do
      local declared = domain.steps[tonumber(step.meta.copy_of:sub(2))]
      t.equal(domains.unmet(holding, declared), nil, where .. ": a need of " .. step.id)
      local after = domains.after(holding, declared)
      done[step.id] = true
      local name = key(done) .. "/" .. key(after)
      if not seen[name] then
        seen[name] = true
        go_on(done, after)
      end
      done[step.id] = nil
    end
  end
  go_on({}, domains.set(domain.start))
  return choice
end

local function check_batch(t, first)
  local met = { unsolvable = 0, parallel = 0, repeating = 0 }
  for seed = first, first + SEEDS - 1 do
    local domain = domains.random(seed)
    local least = least_cost(domain)
    met.unsolvable = met.unsolvable + (least and 0 or 1)
    for kind, tries in pairs({ exact = math.huge, greedy = 0 }) do
      local steps, where, cost = plan(domain, tries), ("seed %d, %s"):format(seed, kind), 0
      t.equal(steps ~= nil, least ~= nil, where .. ": whether there is a plan")
      for _, step in ipairs(steps or {}) do
        cost = cost + step.meta.cost
        met.repeating = met.repeating + (step.id:find("#") and 1 or 0)
      end
      if steps and check_orders(t, domain, steps, where) then
        met.parallel = met.parallel + 1
      end
      if kind == "exact" then
        t.equal(cost, least or 0, where .. ": the cost")
      end
    end
  end
  for kind, count in pairs(met) do
    t.equal(count > 0, true, "some case is " .. kind)
  end
end

for first = 1, BATCHES * SEEDS, SEEDS do
  test("finds a plan if there is one, which is right in every order, from seed " .. first, function(t)
    check_batch(t, first)
  end)
end

test("follows a chain whose relaxed costs would overflow", function(t)
  local chain = {}
  for i = 1, 25 do
    chain[i] = { needs = { "x" .. i, "y" .. i, "z" .. i }, removes = {}, cost = 1e299 }
    chain[i].gives = { "x" .. i + 1, "y" .. i + 1, "z" .. i + 1 }
  end
  t.equal(#search(chain, domains.set(chain[1].needs), { "x26" }, function() end), 25)
end)
