-- Offers each DIR/*/SKILL.md to models. They see only its name and description until they load it.

---@type { dir: string }
local options = nexus.options({ dir = { type = "path", default = "skills" } }, ...)

---Returns a field of the front matter, on one line.
---@param front string
---@param key string
---@return string?
local function field(front, key)
  local valid, fields = pcall(nexus.yaml.decode, front)
  local value = valid and type(fields) == "table" and fields[key]
  if not valid then
    -- "description: Use when: …" is not YAML, but people write it. Indented lines continue it.
    local text = nexus.re.match("(?m)^" .. key .. [[:[ \t]*(?:[>|][+-]?)?(.*(?:\n[ \t].*)*)]], front)
    value = text and (text:match('^"(.*)"%s*$') or text:match("^'(.*)'%s*$") or text)
  end
  if type(value) == "string" or type(value) == "number" then
    return (tostring(value):gsub("%s+", " "):match("^ ?(%S.-) ?$"))
  end
end

---@param path string
---@param folder string
---@return { name: string, description: string, body: string, path: string }
local function read_skill(path, folder)
  local text = nexus.fs.read(path):gsub("^\239\187\191", ""):gsub("\r\n?", "\n")
  local front, body = nexus.re.match([[(?sm)\A\s*---[ \t]*\n(.*?)^---[ \t]*$\s*(.*)]], text)
  front, body = front or "", body or text
  local description = field(front, "description") or body:match("[^%s#][^\n]*") or folder
  return {
    name = field(front, "name") or folder,
    description = description,
    body = body:find("%S") and body or description,
    path = path,
  }
end

local skills, names, catalogue = {}, {}, {}
for _, entry in ipairs(nexus.fs.within(options.dir).list(".")) do
  local folder = entry:gsub("/$", "")
  local path = ("%s/%s/SKILL.md"):format(options.dir, folder)
  if nexus.fs.exists(path) then
    local skill = read_skill(path, folder)
    if skills[skill.name] then
      error(("%s and %s are both named %q"):format(skills[skill.name].path, path, skill.name))
    end
    skills[skill.name], names[#names + 1] = skill, skill.name
    catalogue[#catalogue + 1] = ("- %s: %s"):format(skill.name, skill.description)
  end
end

if #names == 0 then
  nexus.log.warn(("there is no */SKILL.md in %s"):format(options.dir))
  return
end

nexus.tool("load_skill", {
  description = "Adds a skill's instructions to yours, for the rest of the run. Load one before work that it fits:\n"
    .. table.concat(catalogue, "\n"),
  params = { name = { type = "string", enum = names } },
  read_only = true,
  run = function(args)
    nexus.emit("skill.loaded", { skill = args.name, body = skills[args.name].body })
    return ("The skill %s is loaded."):format(args.name)
  end,
})
