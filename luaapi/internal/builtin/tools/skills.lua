-- Offers each DIR/*/SKILL.md to models. They see only its name and description until they load it.

---@type { dir: string }
local options = nexus.options({ dir = { type = "path", default = "skills" } }, ...)

local CHUNK, MOST_LISTED = 16 * 1024, 100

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
---@return { name: string, description: string, body: string, path: string, files: nexus.Root }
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
    files = nexus.fs.within(options.dir .. "/" .. folder),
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

---Returns the paths of a skill's other files that can be read, the nearest first.
---@param files nexus.Root
---@return string[]
local function other_files(files)
  local found, folders = {}, { "" }
  for _, folder in ipairs(folders) do
    local listed, entries = pcall(files.list, folder .. ".")
    for _, entry in ipairs(listed and entries or {}) do
      local path = folder .. entry
      if #found == MOST_LISTED then
        found[#found + 1] = "…"
        return found
      elseif entry:match("^[^.].*/$") then
        folders[#folders + 1] = path
      elseif entry:match("^[^.]") and path ~= "SKILL.md" and pcall(files.read, path, { length = 1 }) then
        found[#found + 1] = path
      end
    end
  end
  return found
end

---@param files nexus.Root
---@param path string
---@param offset integer
---@return string
local function read_file(files, path, offset)
  if ("/" .. path):gsub("/%.%.?%f[/]", "/"):find("/%.") then
    nexus.fail(path .. ": hidden files are no part of a skill")
  elseif nexus.re.match([[(?i)\.(png|jpe?g|gif|webp|pdf)$]], path) then
    if not nexus.attach({ name = path, bytes = (files.read(path)) }) then
      nexus.fail(path .. ": only a model can be shown it")
    end
    return path .. " is attached."
  end
  local text, size = files.read(path, { offset = offset, length = CHUNK })
  if offset + #text >= size then
    return text
  end
  -- It must not end within a character.
  text = text:gsub("[\194-\244][\128-\191]?[\128-\191]?$", "")
  return ("%s\n[The file has %d bytes. Read on with offset = %d.]"):format(text, size, offset + #text)
end

-- One tool both loads and reads, so that whoever may load a skill may read its files, from the first turn.
nexus.tool("load_skill", {
  description = "Adds a skill's instructions to yours, for the rest of the run. Load one before work that it fits:\n"
    .. table.concat(catalogue, "\n"),
  params = {
    name = { type = "string", enum = names },
    file = { type = "string?", description = "To read one of the skill's other files instead: its path in the skill" },
    offset = { type = "integer?", description = "Where to go on in a long file, in bytes" },
  },
  read_only = true,
  run = function(args)
    local skill = skills[args.name]
    if args.file and args.file ~= "" and args.file ~= "SKILL.md" then
      return read_file(skill.files, args.file, args.offset or 0)
    end
    nexus.emit("skill.loaded", { skill = args.name, body = skill.body })
    local loaded, files = ("The skill %s is loaded."):format(args.name), other_files(skill.files)
    if #files == 0 then
      return loaded
    end
    return loaded .. " To read one of its other files, call load_skill with it as file:\n" .. table.concat(files, "\n")
  end,
})
