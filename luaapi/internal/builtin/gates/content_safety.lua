-- Redacts whatever matches a pattern in a tool's output or error, or withholds all of that result.

---@type { patterns: string[], action: "redact"|"block" }
local options = nexus.options({
  patterns = "string[]",
  action = { type = "string", enum = { "redact", "block" }, default = "redact" },
}, ...)

for _, pattern in ipairs(options.patterns) do
  assert(not nexus.re.match(pattern, ""), ("the pattern '%s' matches even empty text"):format(pattern))
end

---@param text string
---@return string
local function redact_text(text)
  for _, pattern in ipairs(options.patterns) do
    text = nexus.re.replace(pattern, text, "[redacted]")
  end
  return text
end

---Returns a value with its strings, numbers and keys redacted at any depth, and whether any matched.
---@param value any
---@return any, boolean
local function redact(value)
  if value == nil or value == nexus.null or type(value) == "boolean" then
    return value, false
  elseif type(value) ~= "table" then
    local text = type(value) == "string" and value or nexus.json.encode(value) -- tostring would round.
    local clean = redact_text(text)
    return clean == text and value or clean, clean ~= text
  end
  local copy, matched, hidden_keys = setmetatable({}, getmetatable(value)), false, 0
  for key, item in pairs(value) do
    local clean_key = type(key) == "string" and redact_text(key) or key
    if clean_key ~= key then
      hidden_keys = hidden_keys + 1
      clean_key = ("%s %d"):format(clean_key, hidden_keys) -- Or two keys would become one.
    end
    local clean, item_matched = redact(item)
    copy[clean_key], matched = clean, matched or item_matched
  end
  return copy, matched or hidden_keys > 0
end

nexus.gate("content_safety", {
  on = "before:tool.result",
  check = function(event)
    local in_output, in_error
    event.output, in_output = redact(event.output)
    event.error, in_error = redact(event.error)
    if (in_output or in_error) and options.action == "block" and not event.undoing then
      return nexus.veto("it holds text that matches a blocked pattern")
    end
  end,
})
