-- Turns declared steps into actions for the search. A step's depends_on, after and bindings become facts too, since
-- a step that the runtime pulled in or moved by itself could start with a need unmet, or remove one.

local facts = require("planners.converge.facts")
local meta = require("planners.converge.meta")

---@class converge.Step: converge.Action
---@field id string
---@field step nexus.WholeStep As it was declared.
---@field keys string[] Those that it adds to the context.
---@field reads table<string, boolean> The keys that it binds, and whether it cannot do without each.
---@field bound boolean A step binds one of its keys.
---@field unsure boolean The run may go on although it has not given its facts.
---@field outside string[] Those of its depends_on that are not declared steps.
---@field avoided? string Why it is not to be used, such as "has failed".

local M = {}

---@param id string
local function completion(id)
  return facts.make_up("the completion of step %q", id)
end

---@param key string
local function output(key)
  return facts.make_up("the output %q", key)
end

---@param step nexus.WholeStep
---@param reads table<string, boolean>
---@return converge.Step
local function new_action(step, reads)
  local said = meta.read(step)
  return {
    id = step.id,
    step = step,
    needs = said.needs,
    gives = said.gives,
    removes = said.removes,
    cost = said.cost,
    keys = { step.output or step.id, step.failures },
    reads = reads,
    bound = false,
    unsure = #said.gives > 0 and (step.when ~= nil or step.unless ~= nil or step.optional == true),
    outside = {},
  }
end

---Adds the facts that stand for how the steps depend on one another.
---@param actions converge.Step[]
---@param by_id table<string, converge.Step>
---@param context nexus.Context
---@param holding table<string, boolean> It adds those that hold.
local function link(actions, by_id, context, holding)
  local producers = {}
  for _, action in ipairs(actions) do
    table.insert(action.gives, completion(action.id))
    for _, key in ipairs(action.keys) do
      producers[key] = producers[key] or {}
      table.insert(producers[key], action)
    end
  end
  local function keep_before(earlier, later)
    local waiting = facts.make_up("a time before step %q", later.id)
    holding[waiting] = true
    table.insert(earlier.needs, waiting)
    table.insert(later.removes, waiting)
  end
  local function bind(action, key, required)
    local needed, fresh = false, context[key] ~= nil
    for _, producer in ipairs(producers[key] or {}) do
      producer.bound = true
      if producer ~= action and required then
        needed, fresh = true, fresh and producer.step.keep ~= false
        table.insert(producer.gives, output(key))
      elseif producer ~= action then
        keep_before(producer, action)
      end
    end
    if needed then
      holding[output(key)] = fresh
      table.insert(action.needs, output(key))
    end
  end
  for _, action in ipairs(actions) do
    for _, id in ipairs(action.step.depends_on or {}) do
      table.insert(by_id[id] and action.needs or action.outside, by_id[id] and completion(id) or id)
    end
    for _, id in ipairs(action.step.after or {}) do
      if by_id[id] then
        keep_before(by_id[id], action)
      end
    end
    for key, required in pairs(action.reads) do
      bind(action, key, required)
    end
  end
end

---Notes what the run has done so far. Whatever has failed in it, or was skipped, is avoided from then on.
---@param results nexus.StepResult[]
---@param by_id table<string, converge.Step>
---@param holding table<string, boolean> It adds the completions that count.
local function recall(results, by_id, holding)
  for _, result in ipairs(results) do
    local action = by_id[result.id] or by_id[result.id:match("^(.*)#%d+$")]
    if action then
      local failed, skipped = result.error and result.status ~= "cancelled", result.status == "skipped"
      local passed = result.status == "completed" and action.step.keep ~= false
      if skipped or failed then
        action.avoided, passed = skipped and "was skipped" or "has failed", skipped or action.step.optional == true
      end
      if passed then
        holding[completion(action.id)] = true
      end
    end
  end
end

---Returns an action for each declared step, and the made-up facts that hold.
---@param intent nexus.Intent
---@param registry nexus.Registry
---@return converge.Step[], table<string, boolean>
function M.read(intent, registry)
  local actions, by_id, holding = {}, {}, {}
  for i, step in ipairs(registry.steps) do
    actions[i] = new_action(step, registry.reads(step.id) or {})
    by_id[step.id] = actions[i]
  end
  link(actions, by_id, intent.context, holding)
  recall(intent.replan and intent.replan.steps or intent.steps or {}, by_id, holding)
  return actions, holding
end

return M
