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
  nexus.on("agent.plan", function(event) touch(event.step .. "." .. event.status) end)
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
