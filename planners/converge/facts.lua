-- Facts: reading lists of them, and naming them in messages.

-- Starts the facts that the planner makes up, which no script's fact can then be mistaken for.
local MADE_UP = "\0"
local MOST_NAMED = 5

local M = {}

---@param value any
---@return string
function M.describe(value)
  if type(value) == "table" then
    return (next(value) == 1 or not next(value)) and "a list" or "a table with named fields"
  end
  return value == nil and "nothing" or nexus.inspect(value)
end

---Returns a copy of a list of facts, or else nil and what is wrong with it.
---@param value any
---@return string[]?, string?
function M.read(value)
  if type(value) ~= "table" then
    return nil, "want a list of facts, got " .. M.describe(value)
  end
  local list = {}
  for position, fact in pairs(value) do
    if position ~= #list + 1 then
      return nil, "want a list of facts, got a table with the key " .. M.describe(position)
    elseif type(fact) ~= "string" or not fact:find("%S") then
      return nil, ("item %d: want a fact, which is text that is not blank, got %s"):format(position, M.describe(fact))
    end
    list[position] = fact
  end
  return list
end

---Makes up a fact, which messages show as these words.
---@param words string
---@param name string It fills in the words' %q.
---@return string
function M.make_up(words, name)
  return MADE_UP .. words:format(name)
end

---@param fact string
---@return boolean
function M.is_made_up(fact)
  return fact:sub(1, 1) == MADE_UP
end

---@param fact string
---@return string
function M.name(fact)
  return M.is_made_up(fact) and fact:sub(2) or ("%q"):format(fact)
end

---Joins the first few of some words, and counts the rest.
---@param words string[]
---@param separator? string
---@return string
function M.some(words, separator)
  local text = table.concat(words, separator or ", ", 1, math.min(#words, MOST_NAMED))
  return #words > MOST_NAMED and ("%s%sand %d more"):format(text, separator or ", ", #words - MOST_NAMED) or text
end

---@param facts string[]
---@return string
function M.names(facts)
  local names = {}
  for i, fact in ipairs(facts) do
    names[i] = M.name(fact)
  end
  return M.some(names)
end

return M
