-- This passes on Lua 5.1 too.
local function fails(message, ...)
  local ok, err = pcall(...)
  assert(not ok and err:find(message, 1, true), err)
end

local names = "debug getfenv gethook getinfo getlocal getmetatable getregistry getupvalue "
  .. "setfenv sethook setlocal setmetatable setupvalue traceback"
for name in names:gmatch("%a+") do
  assert(type(debug[name]) == "function", name)
end

local function locals(...)
  local found = {}
  for i = 1, math.huge do
    local args = { ... }
    args[#args + 1] = i
    local name, value = debug.getlocal(unpack(args))
    if not name then
      return table.concat(found, " ")
    elseif name:sub(1, 1) ~= "(" then
      found[#found + 1] = name .. "=" .. (type(value) == "number" and value or type(value))
    end
  end
end

local function want(got, wanted)
  assert(got == wanted, tostring(got))
end

do -- hooks
  local co = coroutine.create(function() end)
  local hook, mask, count = debug.gethook()
  assert(hook == nil and mask == "" and count == 0 and debug.gethook(co) == nil)
  debug.sethook()
  debug.sethook(nil)
  debug.sethook(co)
  debug.sethook(debug.gethook())
  debug.sethook(co, debug.gethook(co))
  debug.sethook(print, "", 0)
  debug.sethook()
end

-- luacheck: push ignore 21 23 31 512
do -- locals
  local function blocks(a, b)
    do
      local gone = 1
    end
    local c = 3
    a, b = b, a
    want(locals(2), "a=2 b=1 c=3")
    for k, v in next, { 7 } do
      for i = 5, 6 do
        local function get()
          return i
        end
        want(locals(2), "a=2 b=1 c=3 k=1 v=7 i=5 get=function")
        want(debug.getlocal(1, 4), "(for generator)")
        want(debug.setlocal(1, 12, 50), "i")
        want(get(), 50)
        break
      end
    end
    repeat
      local d = 4
    until want(locals(2), "a=2 b=1 c=3 d=4") == nil
    local e = locals(2)
    want(e, "a=2 b=1 c=3")
    want(select(2, pcall(locals, 3)), "a=2 b=1 c=3 e=string")
    pcall(function()
      debug.setlocal(3, 3, 30)
    end)
    want(c, 30)
    assert(debug.getlocal(1, 100) == nil and debug.setlocal(1, 100, 0) == nil)
  end
  blocks(1, 2)
  fails("level out of range", debug.getlocal, 100, 1)
  fails("level out of range", debug.setlocal, 100, 1, 0)

  local _, seen = xpcall(function()
    local x, y = 1, {}
    return x < y
  end, function()
    return (locals(3))
  end)
  want(seen, "x=1 y=table")

  local co = coroutine.create(function(x)
    local y = x + 1
    coroutine.yield()
    error(y, 0)
  end)
  assert(debug.getinfo(co, 0) == nil)
  coroutine.resume(co, 1)
  want(debug.getinfo(co, 0).what, "C")
  want(debug.getinfo(co, 1).currentline, debug.getinfo(1).currentline - 6)
  assert(debug.getinfo(co, 2) == nil)
  want(locals(co, 1), "x=1 y=2")
  want(debug.setlocal(co, 1, 2, 9), "y")
  want(tonumber((select(2, coroutine.resume(co)))), 9)
  want(locals(co, 1), "x=1 y=9")

  coroutine.wrap(function()
    assert(pcall(function()
      local inner = 1
      want(locals(coroutine.running(), 2), "inner=1")
    end))
  end)()
end
-- luacheck: pop

do -- upvalues
  local shared = 1
  local function get()
    return shared
  end
  want(table.concat({ debug.getupvalue(get, 1) }), "shared1")
  want(debug.setupvalue(get, 1, 2), "shared")
  assert(shared == 2 and debug.getupvalue(get, 2) == nil and debug.setupvalue(get, 0, 0) == nil)
  assert(debug.getupvalue(print, 1) == nil and debug.getupvalue(coroutine.yield, 1) == nil)
end

do -- environments
  local env, fn = { answer = 42 }, loadstring("return answer")
  assert(debug.getfenv(fn) == _G and debug.setfenv(fn, env) == fn and fn() == 42 and debug.getfenv(fn) == env)
  for _, object in ipairs({ newproxy(), coroutine.create(fn) }) do
    assert(debug.getfenv(debug.setfenv(object, env)) == env)
  end
  assert(debug.getfenv(print) == _G and debug.getfenv(1) == nil and type(debug.getfenv(io.stdout)) == "table")
  fails("'setfenv' cannot change environment of given object", debug.setfenv, {}, env)
end

do -- metatables and the registry
  local meta = { __metatable = "locked", __index = { x = 1 } }
  local locked = setmetatable({}, meta)
  assert(getmetatable(locked) == "locked" and debug.getmetatable(locked) == meta)
  debug.setmetatable(locked, nil)
  assert(debug.getmetatable(locked) == nil and debug.getmetatable("").__index == string)
  debug.setmetatable(0, meta)
  local key = "x"
  assert((5)[key] == 1 and debug.getmetatable(5) == meta)
  debug.setmetatable(0, nil)
  assert(debug.getregistry()._LOADED == package.loaded)
end

do -- information
  local source = "return function()\n\n  return 1\nend"
  local info = debug.getinfo(loadstring(source)(), "SLun")
  assert(info.source == source and info.short_src == '[string "return function()..."]' and info.what == "Lua")
  assert(info.linedefined == 1 and info.lastlinedefined == 4 and info.nups == 0 and info.namewhat == "")
  assert(info.activelines[3] and info.activelines[4] and not info.activelines[2])
  for _, name in ipairs({ "=name", "@name" }) do
    info = debug.getinfo(loadstring("", name))
    assert(info.source == name and info.short_src == "name" and info.what == "main" and not info.activelines)
  end
  assert(debug.getinfo(coroutine.yield).what == "C" and debug.getinfo(print, "L").activelines == nil)
  assert(debug.getinfo(0).func == debug.getinfo and debug.getinfo(1).source:sub(1, 1) == "@")
  fails("function or level expected", debug.getinfo, {})
end

do -- tracebacks
  local object = {}
  assert(debug.traceback(object) == object and debug.traceback(12):find("^12\nstack traceback:\n"))
  assert(debug.traceback("m", "no level"):find("debug.lua:%d+: in main chunk"))
  assert(not debug.traceback("m", 2):find("debug.lua"))
end
