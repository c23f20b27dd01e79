-- A problem as the search sees it: only the facts and the actions that bear on the target, by number.

---Something that can be done. A fact that it both removes and gives holds afterwards.
---@class converge.Action
---@field needs string[]
---@field gives string[]
---@field removes string[]
---@field cost number

---An action with numbers for its facts.
---@class converge.Move
---@field action converge.Action
---@field number integer
---@field needs integer[]
---@field gives integer[]
---@field removes integer[]
---@field cost number

---For each fact, 1 if it holds and else 0. As bytes, that makes a short key.
---@alias converge.State integer[]

---@class converge.Problem
---@field facts string[]
---@field moves converge.Move[]
---@field givers converge.Move[][] By fact.
---@field users integer[][] By fact, the numbers of the moves that need it.
---@field need_counts integer[] By move.
---@field unconditional converge.Move[] Those that need nothing.
---@field start converge.State
---@field target integer[]

local M = {}

---Returns the actions that give each fact.
---@generic A: converge.Action
---@param actions A[]
---@return table<string, A[]>
function M.givers(actions)
  local givers = {}
  for _, action in ipairs(actions) do
    for _, fact in ipairs(action.gives) do
      givers[fact] = givers[fact] or {}
      table.insert(givers[fact], action)
    end
  end
  return givers
end

---Returns the facts of the target, those that their givers need, and so on; and the set of those givers.
---@param actions converge.Action[]
---@param target string[]
---@return string[] facts, table<string, integer> numbers, table<converge.Action, boolean> useful
local function relevant(actions, target)
  local givers, facts, numbers, useful = M.givers(actions), {}, {}, {}
  local function want(wanted)
    for _, fact in ipairs(wanted) do
      if not numbers[fact] then
        facts[#facts + 1] = fact
        numbers[fact] = #facts
      end
    end
  end
  want(target)
  for _, fact in ipairs(facts) do -- The list grows meanwhile.
    for _, action in ipairs(givers[fact] or {}) do
      useful[action] = true
      want(action.needs)
    end
  end
  return facts, numbers, useful
end

---@param actions converge.Action[]
---@param holding table<string, boolean>
---@param target string[]
---@return converge.Problem
function M.new(actions, holding, target)
  local facts, numbers, useful = relevant(actions, target)
  local function numbered(names)
    local list = {}
    for i = 1, #names do
      list[#list + 1] = numbers[names[i]]
    end
    return list
  end

  local moves, givers, users, need_counts, unconditional, start = {}, {}, {}, {}, {}, {}
  for fact, name in ipairs(facts) do
    givers[fact], users[fact], start[fact] = {}, {}, holding[name] and 1 or 0
  end
  for _, action in ipairs(actions) do
    if useful[action] then
      local move = {
        action = action,
        number = #moves + 1,
        needs = numbered(action.needs),
        gives = numbered(action.gives),
        removes = numbered(action.removes),
        cost = action.cost,
      }
      moves[move.number], need_counts[move.number] = move, #move.needs
      for _, fact in ipairs(move.gives) do
        table.insert(givers[fact], move)
      end
      for _, fact in ipairs(move.needs) do
        table.insert(users[fact], move.number)
      end
      if #move.needs == 0 then
        table.insert(unconditional, move)
      end
    end
  end
  return {
    facts = facts,
    moves = moves,
    givers = givers,
    users = users,
    need_counts = need_counts,
    unconditional = unconditional,
    start = start,
    target = numbered(target),
  }
end

---Reports whether all of the facts hold.
---@param state converge.State
---@param facts integer[]
---@return boolean
function M.holds(state, facts)
  for i = 1, #facts do
    if state[facts[i]] == 0 then
      return false
    end
  end
  return true
end

---Changes the state as the move does.
---@param state converge.State
---@param move converge.Move
function M.apply(state, move)
  local removes, gives = move.removes, move.gives
  for i = 1, #removes do
    state[removes[i]] = 0
  end
  for i = 1, #gives do
    state[gives[i]] = 1
  end
end

return M
