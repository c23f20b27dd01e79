local function gives(want, ...)
  local parts = {}
  for i = 1, select("#", ...) do
    parts[i] = tostring((select(i, ...)))
  end
  local got = table.concat(parts, "|")
  if got ~= want then
    error("got " .. got .. ", want " .. want, 2)
  end
end

local function raises(want, ...)
  local ok, message = pcall(...)
  if ok or not message:find(want, 1, true) then
    error("got " .. tostring(message) .. ", want the error " .. want, 2)
  end
end

local function all(subject, pattern)
  local found = {}
  for match in subject:gmatch(pattern) do
    found[#found + 1] = match
  end
  return unpack(found)
end

-- Classes are those of the C locale.
local everyByte = ""
for code = 0, 255 do
  everyByte = everyByte .. string.char(code)
end
for letter, size in pairs({ a = 52, c = 33, d = 10, l = 26, p = 32, s = 6, u = 26, w = 62, x = 22, z = 1 }) do
  assert(select(2, everyByte:gsub("%" .. letter, "")) == size, letter)
  assert(#everyByte:gsub("%" .. letter:upper(), "") == size, letter)
end

-- Sets, runs and anchors.
gives("web-01.eu", ("(web-01.eu)"):match("[%w-.]+"))
gives("]-]", ("x]-]y"):match("[]-]+"))
gives("nil", ("m"):match("[z-a]"))
gives("a>b|c", ("<a>b><c>"):match("<(.*)><(.-)>"))
gives("a$^b", ("a$^b"):match("^a$^b$"))
gives("*x", ("*x"):match("*x"))

-- Captures, balances and frontiers.
gives("3|8|k=v|k|v|8", ("  k=v  ;"):find("((%a)=(%a))%s*();"))
gives("'|it\"s", ([[say 'it"s']]):match("(['\"])(.-)%1"))
gives("nil", ("aa"):match("()a%1"))
gives("{b{c}}", ("{a {b{c}}"):match("%b{}"))
gives("|a|", ("|a|b|"):match("%b||"))
gives("X prod2 X|2", ("prod prod2 prod"):gsub("%f[%w]prod%f[%W]", "X"))
gives("4", ("end"):match("%f[%z]()"))

-- Where a search begins.
gives("3|3", ("aba"):find("^a", -1))
gives("1|1", ("aba"):find("a", -99))
gives("4|3", ("aba"):find("", 99))
gives("2|3", ("a.*"):find(".*", 1, true))
gives("2|2", ("a)"):find(")"))
gives("2|3", string.find(12345, 23))

-- gmatch.
gives("a|||b|", all("a,,b", "[^,]*"))
gives("^a|^b", all("^a^b", "^."))
local step = ("x y"):gmatch("%a")
gives("x", step())
gives("true|y", pcall(step))
gives("", step())

-- gsub.
gives("-a-b-|3", ("ab"):gsub("", "-"))
gives("baa|1", ("aaa"):gsub("^a", "b"))
gives("bba|2", ("aaa"):gsub("a", "b", 2))
gives("aaa|0", ("aaa"):gsub("a", "b", -1))
gives("v=k k=v 100%|1", ("k=v"):gsub("(.)=(.)", "%2=%1 %0 100%%"))
gives("a2c|1", ("abc"):gsub("()b", "%1"))
gives("1.5 $b $c|3", ("$a $b $c"):gsub("%$(%a)", { a = 1.5, b = false }))
gives("AB|2", ("ab"):gsub(".", setmetatable({}, { __index = { a = "A", b = "B" } })))
gives("%1%1|2", ("ab"):gsub(".", { a = "%1", b = "%1" }))
local function dotted(word)
  return word:gsub("%a", "%0.")
end
gives("a.b. c.|2", ("ab c"):gsub("%a+", dotted))
raises("invalid replacement value (a table)", string.gsub, "a", "a", { a = {} })
raises("invalid capture index", string.gsub, "a", "(a)", "%2")
raises("string/function/table expected", string.gsub, "a", "a")

-- A fault in a pattern is an error once a match gets that far.
for pattern, message in pairs({
  ["a%"] = "ends with '%'",
  ["a[b"] = "missing ']'",
  ["a[]"] = "missing ']'",
  ["a%fb"] = "missing '[' after '%f'",
  ["a%b("] = "unbalanced pattern",
  ["a)"] = "invalid pattern capture",
  ["a("] = "unfinished capture",
  ["(a%1)"] = "invalid capture index",
  ["a" .. ("()"):rep(33)] = "too many captures",
}) do
  raises(message, string.match, "a", pattern)
  gives("nil", ("z"):match(pattern))
end

-- Size is no obstacle.
local log = ("ok\n"):rep(7e5)
assert(log:match("^(.-)%s*$") == log:sub(1, -2))
assert(#("(" .. log .. ")"):match("%b()") == #log + 2)
assert(("."):rep(5e5):find(("%."):rep(5e5)) == 1)
for n = 1, 600 do -- more patterns than are kept compiled
  assert(("id" .. n):match("^id" .. n .. "$"))
end
