-- Reads what a step's meta says of facts.

local facts = require("planners.converge.facts")

-- The fields, by what a slip in case or number leaves of their names.
local FIELDS = { need = "needs", give = "gives", remove = "removes", cost = "cost" }

local M = {}

---Returns what a step needs, gives, removes and costs, and the mistakes in that.
---@param step nexus.WholeStep
---@return converge.Action, string[]
function M.read(step)
  local meta, mistakes = step.meta or {}, {}
  if meta.needs == nil and meta.gives == nil and meta.removes == nil then
    meta = {} -- It is meant for some other reader.
  end
  local function mistake(field, problem)
    table.insert(mistakes, ("%s: step %q: meta.%s: %s"):format(step.source, step.id, field, problem))
  end
  local function list(field)
    local given = meta[field]
    local read, problem = facts.read(given == nil and {} or type(given) == "string" and { given } or given)
    return read or mistake(field, problem) or {}
  end
  local said = { needs = list("needs"), gives = list("gives"), removes = list("removes"), cost = meta.cost or 1 }
  if meta.cost ~= nil and not (type(meta.cost) == "number" and meta.cost >= 0) then
    mistake("cost", "want a number that is 0 or more, got " .. facts.describe(meta.cost))
  end
  return said, mistakes
end

---Warns of fields that look misspelt. They are no mistakes, since meta is free data.
---@param step nexus.WholeStep
function M.warn_of_slips(step)
  for field in pairs(step.meta or {}) do
    local meant = FIELDS[field:lower():gsub("s$", "")]
    if meant and step.meta[meant] == nil then
      local warning = "%s: step %q: planner.converge does not read meta.%s (did you mean %q?)"
      nexus.log.warn(warning:format(step.source, step.id, field, meant))
    end
  end
end

return M
