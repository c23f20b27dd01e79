-- What the cases' scripts share. Every call leaves a line in the file "log".
local shop = {}

function shop.note(...)
  local file = assert(io.open("log", "a"))
  file:write(table.concat({ ... }, " ") .. "\n")
  file:close()
end

-- True until the run has been stored.
function shop.making()
  local file = io.open("making")
  return file ~= nil and file:close()
end

-- Holds the run here, for the recipe to stop it. Once it has been stored, this returns at once.
function shop.hang()
  if shop.making() then
    nexus.fs.write("hung", "")
    nexus.sleep("1m")
  end
end

-- Returns a function for a step or a tool that notes its call. The output is a value, or a function that gives it.
function shop.call(name, output)
  return function(args, ctx)
    local line = { name, nexus.json.encode(args), "key=" .. ctx.key:gsub(ctx.run, "RUN"), "attempt=" .. ctx.attempt }
    if ctx.output ~= nil then
      line[#line + 1] = "output=" .. nexus.json.encode(ctx.output)
    end
    if ctx.uncertain then
      line[#line + 1] = "uncertain"
    end
    if ctx.result then
      line[#line + 1] = "status=" .. ctx.result.status
    end
    shop.note(unpack(line))
    if type(output) == "function" then
      return output(args, ctx)
    end
    return output
  end
end

-- The same, for a call that hangs.
function shop.slow(name, output)
  return shop.call(name, function()
    shop.hang()
    return output
  end)
end

-- The same, for a call that fails until the run has been stored.
function shop.broken(name, output)
  return shop.call(name, function()
    if shop.making() then
      return nil, name .. " is down"
    end
    return output
  end)
end

-- Declares the step "reserve", which can be undone.
function shop.reserve(undo)
  nexus.step("reserve", {
    inputs = { sku = "A-17" },
    run = shop.call("reserve", { ticket = 7 }),
    compensate = undo or shop.call("release"),
  })
end

return shop
