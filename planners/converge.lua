-- The converge planner: it observes which facts hold, and searches for steps that make the goal's target hold.
-- It keeps nothing between requests, so a run that is resumed or reloaded plans the same way.

local actions = require("planners.converge.actions")
local facts = require("planners.converge.facts")
local meta = require("planners.converge.meta")
local no_way = require("planners.converge.no_way")
local schedule = require("planners.converge.schedule")
local search = require("planners.converge.search")

---@class ConvergeOptions
---@field observe string
---@field targets table<string, any>
---@field approval nexus.Approval
---@field priority integer
---@field timeout number|false
local options = nexus.options({
  observe = "tool",
  targets = "object",
  approval = { type = "string", enum = { "always", "auto", "never" }, default = "never" },
  priority = { type = "integer", default = 50 },
  timeout = { type = "timeout", default = "1m" },
}, ...)

---Checks the targets as options of their own, so that each mistake is reported with its place.
---@return string[] keywords, table<string, string[]> targets By "targets." and a keyword.
local function read_targets()
  local keywords, params, given = nexus.array(), {}, {}
  local texts = { type = "string[]", min = 1, pattern = [[\S]] }
  for keyword, target in pairs(options.targets) do
    table.insert(keywords, keyword)
    params["targets." .. keyword], given["targets." .. keyword] = texts, target
  end
  table.sort(keywords)
  params["keywords of targets"], given["keywords of targets"] = texts, keywords
  return keywords, nexus.options(params, given)
end

local keywords, targets = read_targets()

---Reports whether a goal has a keyword, by the rule of a step's match.
---@param goal string
---@param keyword string
---@return boolean
local function mentions(goal, keyword)
  local words = keyword:match("^%s*(.-)%s*$"):gsub("%p", function(sign)
    return ("\\x%02x"):format(sign:byte())
  end)
  return nexus.re.match("(?i)(?:^|[^a-z0-9])" .. words:gsub("%s+", "\\s+") .. "(?:$|[^a-z0-9])", goal) ~= nil
end

---Returns the facts of all the targets that a goal names.
---@param goal string
---@return string[]
local function target_of(goal)
  local target, seen = {}, {}
  for _, keyword in ipairs(keywords) do
    for _, fact in ipairs(mentions(goal, keyword) and targets["targets." .. keyword] or {}) do
      target[#target + 1], seen[fact] = not seen[fact] and fact or nil, true
    end
  end
  return target
end

---Reports whether this planner has planned the step that has failed, whoever has passed it on since.
---@param replan nexus.Replan
---@return boolean
local function planned_here(replan)
  for _, step in ipairs(replan.remaining) do
    if step.id == replan.failed.id then
      return step.meta ~= nil and step.meta.copy_of ~= nil
    end
  end
  return false
end

---Raises if the observer is among the tools, and may change something.
---@param tools table[]
local function check_observer(tools)
  for _, tool in ipairs(tools) do
    if tool.name == options.observe and not tool.read_only then
      error(("observe: tool %q must say read_only = true, since previews call it too"):format(tool.name), 0)
    end
  end
end

---Returns the mistakes in the steps' meta.
---@param declared { steps: nexus.WholeStep[], tools: table[] }
---@return string[]
local function check(declared)
  check_observer(declared.tools)
  local mistakes = {}
  for _, step in ipairs(declared.steps) do
    meta.warn_of_slips(step)
    local _, found = meta.read(step)
    for _, mistake in ipairs(found) do
      table.insert(mistakes, mistake)
    end
  end
  return mistakes
end

---Returns the facts that hold now.
---@param registry nexus.Registry
---@return string[]
local function observe(registry)
  check_observer(registry.tools) -- An MCP tool is not known at load.
  local observed, problem = facts.read(nexus.call(options.observe))
  return observed or error(("observe: the output of tool %q: %s"):format(options.observe, problem), 0)
end

---Returns a function that says when to stop: a little before the timeout, which would leave no chance to say more.
---@return fun(): boolean
local function deadline()
  local limit = options.timeout or math.huge
  local at = nexus.now() + limit - math.min(limit / 3, 2)
  return function()
    return nexus.now() > at
  end
end

---Names the target. A later round also says what is still lacking, which may be why there is one.
---@param intent nexus.Intent
---@param target string[]
---@param holding table<string, boolean>
---@return string
local function summary(intent, target, holding)
  local lacking = {}
  for _, fact in ipairs(target) do
    lacking[#lacking + 1] = not holding[fact] and fact or nil
  end
  return "Reach " .. facts.names(target) .. (intent.round > 1 and "; still lacking " .. facts.names(lacking) or "")
end

nexus.planner("converge", {
  priority = options.priority,
  approval = options.approval,
  timeout = options.timeout,
  check = check,
  plan = function(intent, registry)
    local stop, target = deadline(), target_of(intent.goal)
    if #target == 0 then
      local first = intent.round == 1 and not intent.replan
      return first and nexus.pass("the goal names none of its targets: " .. table.concat(keywords, ", ")) or nil
    elseif intent.replan and not planned_here(intent.replan) then
      return nexus.pass(("step %q is not one of its own"):format(intent.replan.failed.id))
    end

    local declared, holding = actions.read(intent, registry)
    for _, fact in ipairs(observe(registry)) do
      holding[fact] = true
    end
    local usable = {}
    for _, action in ipairs(declared) do
      usable[#usable + 1] = not action.avoided and action or nil
    end
    local sequence, progress = search(usable, holding, target, stop)
    if not sequence then
      -- If it passed, the run could complete although the target does not hold.
      return nil, no_way(declared, target, progress)
    elseif #sequence == 0 then
      return { done = true, answer = "The target holds: " .. facts.names(target) }
    end
    return {
      summary = summary(intent, target, holding),
      steps = schedule(sequence, declared, holding, target),
      sequential = false,
      more = true,
    }
  end,
})
