-- The search for a sequence of actions that makes a target hold. It knows nothing of nexus.

local Queue = require("planners.converge.queue")
local problems = require("planners.converge.problem")
local relaxed = require("planners.converge.relaxed")
local stages = require("planners.converge.stages")

local apply, holds = problems.apply, problems.holds

-- How many times the search for the very cheapest sequence may try a move, before a greedy one takes over.
local EXACT_TRIES = 10000
-- How many states the greedy search may spend on one stage, and how often it may start the stages again, before it
-- takes the target as a whole.
local STAGE_STATES, STAGE_RESTARTS = 60, 5

---A state that has been reached, and how.
---@class converge.Node
---@field key string The state.
---@field parent? converge.Node
---@field moves converge.Move[] Those that lead here from the parent.
---@field relaxed? converge.Move[]
---@field tried? integer How many ways on have been tried.

---How far a search has got.
---@class converge.Progress
---@field states integer How many it has looked at.
---@field missing string[] What the target lacks in the best of them.
---@field stopped? boolean It was told to stop, so there may be a way yet.
---@field reachable? table<string, boolean> If the target is beyond even a relaxed plan, the facts that are not.

---@class converge.Search
---@field problem converge.Problem
---@field progress converge.Progress
---@field stop fun(): boolean

---@param state converge.State
---@return string
local function key_of(state)
  return string.char(unpack(state))
end

---@param node converge.Node
---@return converge.State
local function state_of(node)
  return { node.key:byte(1, -1) }
end

---Returns those of the facts that do not hold.
---@param state converge.State
---@param facts integer[]
---@return integer[]
local function lacking(state, facts)
  local missing = {}
  for _, fact in ipairs(facts) do
    missing[#missing + 1] = state[fact] == 0 and fact or nil
  end
  return missing
end

---Counts a state, and notes it if it is the best so far.
---@param search converge.Search
---@param state converge.State
local function note(search, state)
  local progress, missing = search.progress, lacking(state, search.problem.target)
  progress.states = progress.states + 1
  if #missing < #progress.missing then
    progress.missing = {}
    for i, fact in ipairs(missing) do
      progress.missing[i] = search.problem.facts[fact]
    end
  end
end

---Looks at the states in the order of their cost, which only a small problem can afford.
---@param problem converge.Problem
---@param root converge.Node
---@param tries integer
---@return converge.Node?
local function cheapest(problem, root, tries)
  local queue, seen = Queue.new(), {}
  local node, cost = root, 0
  while node and tries > 0 do
    if not seen[node.key] then
      seen[node.key], tries = true, tries - #problem.moves
      local state = state_of(node)
      if holds(state, problem.target) then
        return node
      end
      for _, move in ipairs(problem.moves) do
        if holds(state, move.needs) and not holds(state, move.gives) then
          local after = state_of(node)
          apply(after, move)
          queue:push(cost + move.cost, { key = key_of(after), parent = node, moves = { move } })
        end
      end
    end
    node, cost = queue:pop()
  end
end

---Takes the next way on from a node, and changes the state. The first is to follow its relaxed plan. Then come
---the moves of that plan, one at a time, and then all moves.
---@param problem converge.Problem
---@param node converge.Node
---@param state converge.State
---@return converge.Move[]? made Nil if no way is left.
local function go_on(problem, node, state)
  local plan = node.relaxed or {}
  if not node.tried then
    node.tried = 0
    return relaxed.follow(problem, state, plan)
  end
  for i = node.tried + 1, #plan + #problem.moves do
    local move = plan[i] or problem.moves[i - #plan]
    if holds(state, move.needs) then
      node.tried = i
      apply(state, move)
      return { move }
    end
  end
end

---A greedy best-first search, which goes on from the state with the shortest relaxed plan. Each try makes a
---state a little less attractive, so that a misleading one does not hold it up. Given time, it tries everything.
---@param search converge.Search
---@param from converge.Node
---@param target integer[]
---@param limit number Of states.
---@return converge.Node?
local function greedy(search, from, target, limit)
  local problem, queue, seen = search.problem, Queue.new(), {}
  ---@type converge.Node?, converge.State, converge.Move[]?
  local parent, state, moves = from, state_of(from), {}
  while limit > 0 do
    local key = key_of(state)
    if not seen[key] then
      seen[key], limit = true, limit - 1
      note(search, state)
      local node = { key = key, parent = parent, moves = moves }
      if holds(state, target) then
        return node
      end
      node.relaxed = relaxed.plan(problem, state, target)
      if node.relaxed then
        queue:push(#node.relaxed, node)
      end
      if search.stop() then
        search.progress.stopped = true
        return nil
      end
    end
    local priority
    repeat
      parent, priority = queue:pop()
      if not parent then
        return nil
      end
      state = state_of(parent)
      moves = go_on(problem, parent, state)
    until moves
    queue:push(priority + 1, parent)
  end
end

---Reaches one stage after another. If the earlier ones stand in the way of a stage, as when a tower has been built on
---a block that it needs, it gives them up to get what that stage lacks, and starts again from there.
---@param search converge.Search
---@param root converge.Node
---@return converge.Node?
local function by_stages(search, root)
  local parts, restarts = stages(search.problem), STAGE_RESTARTS
  local node, stage = #parts > 1 and root or nil, 1
  while node and parts[stage] do
    local reached = greedy(search, node, parts[stage], STAGE_STATES)
    if reached or stage == 1 or restarts == 0 then
      node, stage = reached, stage + 1
    else
      node = greedy(search, node, lacking(state_of(node), parts[stage]), STAGE_STATES)
      stage, restarts = 1, restarts - 1
    end
  end
  return node
end

---Returns the moves that lead to a node.
---@param node converge.Node?
---@return converge.Move[]
local function path_to(node)
  local nodes, moves = {}, {}
  while node do
    nodes[#nodes + 1] = node
    node = node.parent
  end
  for i = #nodes, 1, -1 do
    for _, move in ipairs(nodes[i].moves) do
      moves[#moves + 1] = move
    end
  end
  return moves
end

---Leaves out each move that the target can do without, along with those that cannot be made without it.
---@param search converge.Search
---@param moves converge.Move[]
---@return converge.Action[]
local function without_detours(search, moves)
  local target, state, dropped, actions = search.problem.target, { unpack(search.problem.start) }, {}, {}
  local last_giver, final = {}, {} -- The second has, for each move, the facts of the target that no later one gives.
  for i, move in ipairs(moves) do
    final[i] = {}
    for _, fact in ipairs(move.gives) do
      last_giver[fact] = i
    end
  end
  for _, fact in ipairs(target) do
    table.insert(final[last_giver[fact]] or {}, fact)
  end

  local function try_without(first)
    local trial, left_out = { unpack(state) }, {}
    for i = first, #moves do
      if i > first and not dropped[i] and holds(trial, moves[i].needs) then
        apply(trial, moves[i])
      elseif holds(trial, final[i]) then
        left_out[#left_out + 1] = i
      else
        return
      end
    end
    for _, i in ipairs(holds(trial, target) and left_out or {}) do
      dropped[i] = true
    end
  end
  for i, move in ipairs(moves) do
    if not dropped[i] and not search.stop() then
      try_without(i)
    end
    if not dropped[i] then
      apply(state, move)
      actions[#actions + 1] = move.action
    end
  end
  return actions
end

---@param problem converge.Problem
---@return table<string, boolean>
local function reachable(problem)
  local givers, facts = relaxed.cheapest_givers(problem, problem.start, problem.target), {}
  for fact, name in ipairs(problem.facts) do
    facts[name] = problem.start[fact] == 1 or givers[fact] ~= false
  end
  return facts
end

---Returns a cheap sequence of actions after which the target holds, or nil; and how far the search got.
---@generic A: converge.Action
---@param actions A[]
---@param holding table<string, boolean> The facts that hold at first.
---@param target string[]
---@param stop fun(): boolean It is asked often whether to give up.
---@param exact_tries? integer With 0, even a small problem is left to the greedy search.
---@return A[]?, converge.Progress
return function(actions, holding, target, stop, exact_tries)
  local problem, progress = problems.new(actions, holding, target), { states = 0, missing = target }
  if not relaxed.plan(problem, problem.start, problem.target) then
    progress.reachable = reachable(problem)
    return nil, progress
  end
  local search, root =
    { problem = problem, progress = progress, stop = stop }, { key = key_of(problem.start), moves = {} }
  local found = cheapest(problem, root, exact_tries or EXACT_TRIES)
    or by_stages(search, root)
    or greedy(search, root, problem.target, math.huge)
  return found and without_detours(search, path_to(found)), progress
end
