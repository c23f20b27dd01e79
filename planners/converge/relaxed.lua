-- Relaxed plans, which pretend that no move removes anything. They are quick to find, their length
-- estimates how far the target is, and much of one can often be followed for real.

local Queue = require("planners.converge.queue")
local problems = require("planners.converge.problem")

local apply, holds = problems.apply, problems.holds

-- Costs can double with each move of a chain, and one that overflowed would pass for a fact beyond reach.
local MAX_COST = 1e300

local M = {}

---Finds the cheapest giver of each fact, where a move costs its own cost and that of all its needs.
---It stops once it has reached the target, so a fact that it leaves out is beyond reach only if the target is.
---@param problem converge.Problem
---@param state converge.State
---@param target integer[]
---@return table<integer, converge.Move|false> givers False for a fact that holds, or that it has not reached.
function M.cheapest_givers(problem, state, target)
  local moves, users = problem.moves, problem.users
  local unmet, costs, givers, wanted, missing = { unpack(problem.need_counts) }, {}, {}, {}, 0
  local queue, never = Queue.new(), math.huge
  for fact = 1, #state do
    costs[fact] = state[fact] == 1 and 0 or never
    givers[fact] = false
    wanted[fact] = false
  end
  for _, fact in ipairs(target) do
    if state[fact] == 0 and not wanted[fact] then
      wanted[fact], missing = true, missing + 1
    end
  end

  local function enable(move)
    local cost, needs, gives = move.cost, move.needs, move.gives
    for i = 1, #needs do
      cost = cost + costs[needs[i]]
    end
    if cost > MAX_COST then
      cost = MAX_COST
    end
    for i = 1, #gives do
      local fact = gives[i]
      if cost < costs[fact] then
        costs[fact] = cost
        givers[fact] = move
        queue:push(cost, fact)
      end
    end
  end
  local function reach(fact)
    local numbers = users[fact]
    for i = 1, #numbers do
      local number = numbers[i]
      local left = unmet[number] - 1
      unmet[number] = left
      if left == 0 then
        enable(moves[number])
      end
    end
  end

  for _, move in ipairs(problem.unconditional) do
    enable(move)
  end
  for fact = 1, #state do
    if state[fact] == 1 then
      reach(fact)
    end
  end
  while missing > 0 do
    local fact, cost = queue:pop()
    if not fact then
      break
    elseif cost == costs[fact] then -- Otherwise it has since been reached more cheaply.
      missing = wanted[fact] and missing - 1 or missing
      reach(fact)
    end
  end
  return givers
end

---Returns a relaxed plan, with each move after those that it needs, or nil if there is not even that.
---@param problem converge.Problem
---@param state converge.State
---@param target integer[]
---@return converge.Move[]?
function M.plan(problem, state, target)
  local givers, plan, taken = M.cheapest_givers(problem, state, target), {}, {}
  local function give(facts)
    for _, fact in ipairs(facts) do
      local move = givers[fact]
      if move and not taken[move] then
        taken[move] = true
        give(move.needs)
        plan[#plan + 1] = move
      end
    end
  end
  for _, fact in ipairs(target) do
    if state[fact] == 0 and not givers[fact] then
      return nil
    end
  end
  give(target)
  return plan
end

---Returns the cheapest move that can give a fact at once.
---@param problem converge.Problem
---@param state converge.State
---@param fact integer
---@return converge.Move?
local function ready_giver(problem, state, fact)
  local best
  for _, move in ipairs(problem.givers[fact]) do
    if (not best or move.cost < best.cost) and holds(state, move.needs) then
      best = move
    end
  end
  return best
end

---Follows a relaxed plan for real, and changes the state. A need that has been removed on the way is given
---again if one move can do that. Otherwise it stops there.
---@param problem converge.Problem
---@param state converge.State
---@param plan converge.Move[]
---@return converge.Move[] made
function M.follow(problem, state, plan)
  local made = {}
  local function make(move)
    apply(state, move)
    made[#made + 1] = move
  end
  for _, move in ipairs(plan) do
    for _, fact in ipairs(move.needs) do
      local giver = state[fact] == 0 and ready_giver(problem, state, fact)
      if giver then
        make(giver)
      end
    end
    if not holds(state, move.needs) then
      break
    end
    make(move)
  end
  return made
end

return M
