---@meta
-- The types of the standard modules.

---@class (exact) nexus.ShOptions
---@field env? table<string, any> Added to the environment.
---@field cwd? string
---@field stdin? string
---@field stdout? string A file to stream the output into.
---@field timeout? nexus.Timeout
---@field check? boolean False returns on a non-zero code, instead of raising.

---Runs a script with sh -ec, or an argument list with no shell.
---@param command string|(string|number)[]
---@param options? nexus.ShOptions
---@return { code: integer, stdout: string, stderr: string }
function nexus.sh(command, options) end

---Waits, and lets other Lua run meanwhile.
---@param duration nexus.Duration
function nexus.sleep(duration) end

---Marks a table as a list, so that an empty one is [] and not {}.
---@generic T: table
---@param list? T
---@return T
function nexus.array(list) end

---@class nexus.Log
---@field debug fun(...: any)
---@field info fun(...: any)
---@field warn fun(...: any)
---@field error fun(...: any)
nexus.log = {}
