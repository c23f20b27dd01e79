local function same(want, ...)
  local got = {}
  for i = 1, select("#", ...) do
    got[i] = tostring((select(i, ...)))
  end
  if table.concat(got, " ") ~= want then
    error("want " .. want .. ", got " .. table.concat(got, " "), 2)
  end
end

local function pass(...)
  return ...
end

do -- every value is read before any target is written
  local x, y, z = "x", "y", "z"
  x, y, z = y, z, x
  same("y z x", x, y, z)
  local list, i = { 10, 20 }, 1
  i, list[i] = 2, 99
  same("2 99 20", i, list[1], list[2])
  local old = list
  list.tag, list = "old", {}
  same("old nil", old.tag, list.tag)
end

do -- missing and surplus values
  local x, y, z = 1, 2, 3
  x, y, z = z, pass(x)
  same("3 1 nil", x, y, z)
  x = 7, pass(x)
  same("7", x)
end

do -- and, or
  local allowed, name = true, "kept"
  allowed = pass(nil) and pass(true)
  same("nil", allowed)
  name = pass(false) or name
  same("kept", name)
end

do -- a call or ... in parentheses leaves its neighbours alone
  local function squeeze(text)
    local with = "_"
    text = (string.gsub(text, " ", with))
    return text, with
  end
  same("a_b _", squeeze("a b"))
  local function first(...)
    local x, y = 1, 2
    x = (...)
    return x, y
  end
  same("9 2", first(9, 8))
end

do -- only `local function` can see itself
  local function greet()
    return "hello"
  end
  local greet = function()
    return greet() .. "!"
  end
  same("hello!", greet())
end

do -- the added locals do not pile up
  local source = "local a, b = 1, 2\n" .. ("local _\n"):rep(190) .. ("a, b = b, a\n"):rep(301)
  same("2 1", assert(loadstring(source .. "return a, b"))())
end
