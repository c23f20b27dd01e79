-- Lets a model run the allowed programs. No shell reads the arguments, and the program does not
-- inherit the environment, where keys are kept.

---@type { allow: string[], env?: table<string, any>, cwd?: string, timeout: number }
local options = nexus.options({
  allow = "string[]",
  env = "object?",
  cwd = "path?",
  timeout = { type = "duration", default = "2m" },
}, ...)
assert(#options.allow > 0, "allow must name at least one program")

local LONGEST_EXCERPT = 8 * 1024

---Reads the variables at each call. At the top level, every resume from another shell would warn of them.
---@return table<string, any>
local function environment()
  local env = { PATH = os.getenv("PATH"), HOME = os.getenv("HOME") }
  for name, value in pairs(options.env or {}) do
    env[name] = value
  end
  return env
end

---Returns the end of some output, in whole lines: a part of a secret would not be masked.
---@param text string
---@return string
local function excerpt(text)
  if #text > LONGEST_EXCERPT then
    text = "[…]" .. (text:sub(-LONGEST_EXCERPT):match("\n.*") or "")
  end
  return text == "" and "" or "\n" .. text:gsub("\n$", "")
end

nexus.tool("run_command", {
  description = "Runs a program. There is no shell, so no pipes, globs or quoting. It fails unless the exit code is 0",
  params = {
    -- The enum is the guard. It wants the very name, so a path to a namesake does not pass.
    program = { type = "string", enum = options.allow },
    args = { type = "string[]?", description = "its arguments, one to an item" },
  },
  returns = { stdout = "string", stderr = "string" },
  timeout = options.timeout,
  run = function(args)
    local command = args.args or {}
    table.insert(command, 1, args.program)
    local result = nexus.sh(command, { env = environment(), inherit = false, cwd = options.cwd, check = false })
    if result.code ~= 0 then
      return nil, ("exit code %d%s%s"):format(result.code, excerpt(result.stdout), excerpt(result.stderr))
    end
    return { stdout = result.stdout, stderr = result.stderr }
  end,
})
