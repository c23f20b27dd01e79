-- Globals for the scenarios' scripts. Each scenario's folder has a copy, for `require "kit"`.

-- Adds a line to the file "log".
function note(...)
  local words = {}
  for i = 1, select("#", ...) do
    words[i] = tostring((select(i, ...)))
  end
  local file = assert(io.open("log", "a"))
  file:write(table.concat(words, " ") .. "\n")
  file:close()
end

-- Returns a function that notes the text, and returns it.
function noting(text)
  return function()
    note(text)
    return text
  end
end

function touch(path)
  assert(io.open(path, "w")):close()
end

-- Lets other Lua run until the file exists.
function await(path)
  nexus.sh({ "await", path })
end

-- Creates the file "STEP.STATUS" at each change of a step's status, for others to await.
function mark_statuses()
  nexus.on("agent.plan", function(event)
    touch(event.step .. "." .. event.status)
  end)
end

function echo(args)
  return args
end

function broken()
  error("broken")
end

function hang()
  nexus.sleep("1m")
end

-- Answers in a model's place. Under a step's id, a sub-agent's name, "plan", "call" or "synthesis" is a list of
-- replies or of functions that give one; the last is repeated. Each prompt is left in a file, such as "plan.2".
function model(replies)
  local counts = {}
  nexus.answer("llm.request", function(request)
    local who = request.agent or request.purpose == "step" and request.step or request.purpose
    counts[who] = request.purpose == "step" and request.iteration or (counts[who] or 0) + 1
    local lines = {}
    for i, message in ipairs(request.messages) do
      lines[i] = message.role .. ": " .. message.content .. "\n"
    end
    nexus.fs.write(who .. "." .. counts[who], table.concat(lines))
    local list = replies[who] or { "the " .. who }
    local reply = list[math.min(counts[who], #list)]
    return type(reply) == "function" and reply(request) or reply
  end)
end

-- Returns a model's reply that calls one tool.
function calling(name, args)
  return { tool_calls = { { name = name, args = args } } }
end

-- Returns bytes that pass for a PNG image.
function png(rest)
  return "\137PNG\r\n\26\n\0" .. (rest or "")
end

-- Returns a line for each attachment of a model request.
function attached(request)
  local lines = {}
  for _, message in ipairs(request.messages) do
    for _, a in ipairs(message.attachments or {}) do
      lines[#lines + 1] = ("%s %s %s %d"):format(message.role, a.name, a.type, a.size)
    end
  end
  return #lines > 0 and table.concat(lines, "\n") or "none"
end
