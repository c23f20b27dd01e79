-- Lets a model read and change the files under a root. A rollback puts back what it changed.

---@type { root?: string, attachments: boolean }
local options = nexus.options({ root = "path?", attachments = { type = "boolean", default = false } }, ...)

local CHUNK = 16 * 1024
local PATH = { type = "string", description = "relative to the root" }

-- It is no mistake, as a step may yet make the folder.
if options.root and not nexus.fs.exists(options.root) then
  nexus.log.warn(("tool.file: its root, %s, does not exist"):format(options.root))
end

local files = nexus.fs.within(options.root or ".")

nexus.tool("list_files", {
  description = "Lists the names in a folder. Those of folders end in /",
  params = { path = { type = "string", description = PATH.description, default = "." } },
  returns = { names = "string[]" },
  read_only = true,
  run = function(args)
    return { names = files.list(args.path) }
  end,
})

nexus.tool("read_file", {
  description = "Reads up to 16 KiB of a file. If there is more, next_offset says where to go on"
    .. (options.attachments and ". An image or a PDF is shown to you whole" or ""),
  params = { path = PATH, offset = { type = "integer", description = "in bytes", default = 0 } },
  returns = { content = "string", size = "integer", next_offset = "integer?" },
  read_only = true,
  run = function(args)
    if options.attachments and nexus.re.match([[(?i)\.(png|jpe?g|gif|webp|pdf)$]], args.path) then
      local bytes = files.read(args.path)
      if nexus.attach({ name = args.path, bytes = bytes }) then
        return { content = "[It is attached.]", size = #bytes }
      end
    end
    local content, size = files.read(args.path, { offset = args.offset, length = CHUNK })
    if args.offset + #content >= size then
      return { content = content, size = size }
    end
    -- A chunk ends with a whole line or, failing that, with a whole character.
    content = content:match("^.*\n") or content:match("^(.+)[\194-\244][\128-\191]?[\128-\191]?$") or content
    return { content = content, size = size, next_offset = args.offset + #content }
  end,
})

---Returns the places of a call's latest backup, if any, and of its next. A step may make the same
---call twice, and a rollback undoes the later one first.
---@param args table<string, any>
---@param ctx nexus.Ctx
---@return string? latest, string next
local function backups(args, ctx)
  local call = table.concat({ ctx.step or "", args.path, args.content or args.new, args.old }, "\0")
  local stem, count = ("%s/backup-%s-"):format(nexus.fs.tempdir(), nexus.hash.sha256(call)), 0
  while nexus.fs.exists(stem .. count + 1) do
    count = count + 1
  end
  return count > 0 and stem .. count or nil, stem .. count + 1
end

---Replaces a file's text with what `rewrite` makes of it, once there is a backup.
---@param args table<string, any>
---@param ctx nexus.Ctx
---@param rewrite fun(text?: string): string
---@return { size: integer }
local function change(args, ctx, rewrite)
  local after
  files.update(args.path, function(before)
    after = rewrite(before)
    local _, place = backups(args, ctx)
    local backup = { before = before and nexus.base64.encode(before), after = nexus.hash.sha256(after) }
    nexus.fs.write(place, nexus.json.encode(backup))
    return after
  end)
  return { size = #after }
end

---@type nexus.Run
local function restore(args, ctx)
  local place = backups(args, ctx)
  if not place then
    return assert(ctx.uncertain, "its backup is gone") -- An interrupted call may not have got that far.
  end
  local backup = nexus.json.decode(nexus.fs.read(place))
  local before = backup.before and nexus.base64.decode(backup.before)
  files.update(args.path, function(now)
    if now ~= before and (not now or nexus.hash.sha256(now) ~= backup.after) then
      nexus.fail(args.path .. " has changed since it was written, so it is left as it is")
    end
    return before or false
  end)
  nexus.fs.remove(place)
end

nexus.tool("write_file", {
  description = "Makes a file, with its folders, or replaces all that it holds",
  params = { path = PATH, content = "string" },
  returns = { size = "integer" },
  compensate = restore,
  run = function(args, ctx)
    return change(args, ctx, function()
      return args.content
    end)
  end,
})

nexus.tool("edit_file", {
  description = "Replaces the text `old`, which must occur exactly once in the file, with `new`",
  params = { path = PATH, old = "string", new = "string" },
  returns = { size = "integer" },
  compensate = restore,
  run = function(args, ctx)
    return change(args, ctx, function(text)
      local first, last = (text or ""):find(args.old, 1, true)
      if not text or not first then
        nexus.fail(args.path .. (text and " does not hold that text" or " does not exist"))
      elseif text:find(args.old, first + 1, true) then
        nexus.fail(args.path .. " holds that text more than once; give more of what is around it")
      end
      ---@cast text string
      return text:sub(1, first - 1) .. args.new .. text:sub(last + 1)
    end)
  end,
})
