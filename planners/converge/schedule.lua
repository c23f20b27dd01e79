-- Turns a sequence of actions into the steps of a plan, which is right in every order that it allows.

local facts = require("planners.converge.facts")

---Returns, for each position, the earlier ones that it must follow. Two actions keep their order if one of them
---changes a fact that the other needs or changes.
---@param sequence converge.Action[]
---@return integer[][]
local function predecessors(sequence)
  local changer, users, all = {}, {}, {} -- By fact: the last to change it, and those that have needed it since.
  for i, action in ipairs(sequence) do
    local earlier, seen = {}, { [i] = true }
    local function follow(position)
      if position and not seen[position] then
        earlier[#earlier + 1], seen[position] = position, true
      end
    end
    for _, fact in ipairs(action.needs) do
      follow(changer[fact])
      users[fact] = users[fact] or {}
      table.insert(users[fact], i)
    end
    for _, changed in ipairs({ action.removes, action.gives }) do
      for _, fact in ipairs(changed) do
        follow(changer[fact])
        for _, position in ipairs(users[fact] or {}) do
          follow(position)
        end
        changer[fact], users[fact] = i, nil
      end
    end
    table.sort(earlier)
    all[i] = earlier
  end
  return all
end

---Returns, for each position, what the action is there for.
---@param sequence converge.Step[]
---@param holding table<string, boolean>
---@param target string[]
---@return string[]
local function reasons(sequence, holding, target)
  local giver, served = {}, {} -- By fact: who has made it hold, or false while it does not. By position and fact: whom.
  local function credit(needs, user)
    for _, fact in ipairs(needs) do
      local by_fact = served[giver[fact]]
      if by_fact then
        local words = facts.is_made_up(fact) and "is a dependency of" or ("gives %q for"):format(fact)
        local users = by_fact[words] or {}
        by_fact[words], users[#users + 1] = users, users[#users] ~= user and user or nil
      end
    end
  end
  for i, action in ipairs(sequence) do
    credit(action.needs, action.id)
    served[i] = {}
    for _, fact in ipairs(action.removes) do
      giver[fact] = false
    end
    for _, fact in ipairs(action.gives) do
      if giver[fact] == false or giver[fact] == nil and not holding[fact] then
        giver[fact] = i
      end
    end
  end
  credit(target, "the target")
  local texts = {}
  for i, by_fact in ipairs(served) do
    local clauses = {}
    for words, users in pairs(by_fact) do
      clauses[#clauses + 1] = words .. " " .. facts.some(users)
    end
    texts[i] = facts.some(clauses, "; ")
  end
  return texts
end

---Returns a function that gives each name once, and from then on with a number, as in "start#2".
---@param reserved table<string, boolean> Names that it does not make up.
---@return fun(name: string): string
local function namer(reserved)
  local uses = {}
  return function(name)
    repeat
      uses[name] = (uses[name] or 0) + 1
    until uses[name] == 1 or not reserved[name .. "#" .. uses[name]]
    return uses[name] == 1 and name or name .. "#" .. uses[name]
  end
end

---@param original table
---@return table
local function copy(original)
  local fields = {}
  for name, value in pairs(original) do
    fields[name] = value
  end
  return fields
end

---Returns the steps that can be planned now. The others are left to a later round: those that follow a step which
---may not give its facts, and one whose output would come too late for a step that binds it, or come twice.
---@param sequence converge.Step[]
---@param actions converge.Step[] All that are declared.
---@param holding table<string, boolean>
---@param target string[]
---@return nexus.PlannedStep[]
return function(sequence, actions, holding, target)
  local declared = {}
  for _, action in ipairs(actions) do
    for _, name in ipairs({ action.id, unpack(action.keys) }) do
      declared[name] = true
    end
  end
  local new_id, new_key = namer(declared), namer(declared)
  local earlier, why = predecessors(sequence), reasons(sequence, holding, target)
  local steps, sure, used_keys = {}, {}, {} -- The second has, by position, the ids of the steps that others may follow.

  for i, action in ipairs(sequence) do
    local depends_on, ready = { unpack(action.outside) }, true
    for _, position in ipairs(earlier[i]) do
      depends_on[#depends_on + 1], ready = sure[position], ready and sure[position] ~= nil
    end
    for _, key in ipairs(action.keys) do
      ready = ready and not (action.bound and used_keys[key])
    end
    if ready then
      local step = copy(action.step)
      step.id, step.depends_on = new_id(action.id), depends_on[1] and depends_on
      step.keep = false -- What was observed counts, and not what has run before.
      step.failures = step.failures and new_key(step.failures)
      local key = new_key(action.keys[1])
      step.output = key ~= step.id and key or nil
      step.meta = copy(step.meta or {})
      step.meta.copy_of, step.why = action.id, why[i]
      steps[#steps + 1], sure[i] = step, not action.unsure and step.id or nil
      for _, own in ipairs(action.keys) do
        used_keys[own] = true
      end
      for read in pairs(action.reads) do
        used_keys[read] = true
      end
    end
  end
  return steps
end
