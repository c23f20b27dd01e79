-- Keeps tools from models. The script's own steps, calls and compensations may still use them.

---@type { include?: string[], exclude?: string[] }
local options = nexus.options({ include = "tool[]?", exclude = "tool[]?" }, ...)

---@param name string
---@return boolean
local function allowed(name)
  local included = not options.include or nexus.glob(options.include, name)
  return included and not (options.exclude and nexus.glob(options.exclude, name))
end

nexus.gate("tool_filter", {
  on = "before:llm.request",
  check = function(event)
    local shown = nexus.array()
    for _, tool in ipairs(event.tools) do
      if tool.name == "fail_step" or allowed(tool.name) then
        shown[#shown + 1] = tool
      end
    end
    event.tools = shown
  end,
})

-- Hiding is not enough: a model may guess a name, and a later gate may show the tool again.
nexus.gate("tool_filter", {
  on = "before:tool.invoke",
  check = function(event)
    if (event.origin == "model" or event.by_model) and not allowed(event.tool) then
      return nexus.veto(("a model may not use %s"):format(event.tool))
    end
  end,
})
