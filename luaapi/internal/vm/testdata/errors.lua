local messages = {
  ["local cfg; return cfg.port"] = "attempt to index local 'cfg' (a nil value)",
  ["do local old end missing.port = 1"] = "attempt to index global 'missing' (a nil value)",
  ["local up = 1; (function() up:go() end)()"] = "attempt to index upvalue 'up' (a number value)",
  ["local t, n = {}; t.a.b, n = 1, 2"] = "attempt to index field 'a' (a nil value)",
  ["local t = {}; function t.a:m() end"] = "attempt to index field 'a' (a nil value)",
  ["local t = setmetatable({}, { __index = 1 }); return t.x"] = "attempt to index a number value",
  ["('s').x = 1"] = "attempt to index a string value",
  ["local t = {}; t.x()"] = "attempt to call field 'x' (a nil value)",
  ["local t = { x = 1 }; return t:x()"] = "attempt to call method 'x' (a number value)",
  ["for _ in {} do end"] = "attempt to call a table value",
  ["local name; return 'a' .. name .. 'b'"] = "attempt to concatenate local 'name' (a nil value)",
  ["return 'a' .. (function() end)()"] = "attempt to concatenate a nil value",
  ["local n = {}; return 1 + n"] = "attempt to perform arithmetic on local 'n' (a table value)",
  ["local s = 'x'; return '1' * s"] = "attempt to perform arithmetic on local 's' (a string value)",
  ["return -missing"] = "attempt to perform arithmetic on global 'missing' (a nil value)",
  ["return missing % 2"] = "attempt to perform arithmetic on global 'missing' (a nil value)",
  ["local t = {}; return #t[1]"] = "attempt to get length of field '?' (a nil value)",
  ["return 1 < nil"] = "attempt to compare number with nil",
  ["return {} <= {}"] = "attempt to compare two table values",
  ["for _ = 1, 'x' do end"] = "'for' limit must be a number",
  ["local t = {}; t[nil] = 1"] = "table index is nil",
  ["ipairs()"] = "bad argument #1 to 'ipairs' (table expected, got no value)",
  ["rawget(1, 1)"] = "bad argument #1 to 'rawget' (table expected, got number)",
  ["('x'):rep({})"] = "bad argument #1 to 'rep' (number expected, got table)",
  ["local t = { f = math.abs }; t:f()"] = "calling 'f' on bad self (number expected, got table)",
  ["setmetatable('', {})"] = "bad argument #1 to 'setmetatable' (table expected, got string)",
  ["assert(false, '100%d')"] = "100%d",
  ["error(0.1 + 0.2)"] = "0.3",
  ["os.time({ year = 2020 })"] = "field 'day' missing in date table",
}
for source, message in pairs(messages) do
  local chunk = assert(loadstring("\n" .. source, "=case"))
  for _, got in ipairs({ select(2, pcall(chunk)), (select(2, coroutine.resume(coroutine.create(chunk)))) }) do
    assert(got == "case:2: " .. message, source .. " raised " .. tostring(got))
  end
end

-- An operator takes up no level between its metamethod and the script.
local blaming = setmetatable({}, {
  __concat = function()
    error("here", 2)
  end,
})
assert(select(2, pcall(loadstring("local t = ...\nlocal s = t .. 1", "=case"), blaming)) == "case:2: here")

local function locate()
  local own, caller = debug.getinfo(1), debug.getinfo(2)
  return own.name .. " " .. own.what .. " " .. caller.short_src .. ":" .. caller.currentline
end
assert(loadstring("local find = ...\nreturn (find())", "=case")(locate) == "find Lua case:2")
assert(debug.getinfo(print).what == "C" and debug.getinfo(100) == nil)

local recursions = {
  "local function f() return 1 + f() end f()",
  "local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) return t.x",
  "local t = setmetatable({}, { __concat = function(a, b) return a .. b end }) return t .. t",
  "local t = setmetatable({}, { __tostring = function(t) return (tostring(t)) end }) tostring(t)",
  "tostring(setmetatable({}, { __tostring = tostring }))",
  "local function f() ('x'):gsub('.', f) end f()",
  "local function f() table.sort({ 1, 2 }, f) end f()",
  "local function f() coroutine.wrap(f)() end f()",
  "local function f() error(select(2, pcall(f)), 0) end f()",
  "local function f() loadstring('(...)()')(f) end f()",
  "local function f(name) package.preload[name .. 'x'] = f; require(name .. 'x') end f('')",
  "local function f(...) return 1 + f(1, 2, 3, ...) end f()",
}
for _, source in ipairs(recursions) do
  local ok, err = pcall(assert(loadstring(source)))
  assert(not ok and err:find("stack overflow"), source .. " raised " .. tostring(err))
end
