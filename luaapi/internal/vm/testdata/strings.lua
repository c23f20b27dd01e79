local function refusal(...)
  local ok, message = pcall(...)
  return ok and "" or message
end

assert(getmetatable("").__index == string and rawget(string, "__index") == nil)

assert(("deploy"):sub(-3) == "loy" and ("deploy"):sub(0, -99) == "" and ("deploy"):sub("2", 3.9) == "ep")
assert(string.len(1024) == 4 and ("é"):len() == 2)
assert(select("#", ("abc"):byte(0)) == 0 and select("#", ("abc"):byte(2)) == 1)
assert(string.char(("a\0\255"):byte(1, 9)) == "a\0\255")
assert(refusal(string.char, 256):find("invalid value", 1, true))
assert(refusal(string.byte, ("x"):rep(1e6), 1, -1):find("string slice too long", 1, true))
assert(("Éa@[`{Z"):lower() == "Éa@[`{z" and ("éa@[`{Z"):upper() == "éA@[`{Z")
assert(("é\0"):reverse() == "\0\169\195")
assert(("ab"):rep(-1) == "" and ("ab"):rep("2") == "abab" and (""):rep(2 ^ 53) == "")
assert(("abc"):rep(1e5):gsub("abc", "") == "" and #("abc"):rep(1e5) == 3e5)

for _, case in ipairs({
  { "%5d|%-5d|%05d", "   42|42   |-0042", 42, 42, -42 },
  { "%+d|% d|%.3d|%.0d|%06.2d", "+7| 7|007||    07", 7, 7, 7, 0, 7 },
  { "%d %i %u", "3 -3 9007199254740992", 3.9, "-3.9", 2 ^ 53 },
  { "%x %#X %#x %#o %#.0o", "ff 0XFF 0 010 0", 255, 255, 0, 8, 0 },
  { "%.0f %.0f %#.0f %08.2f", "0 2 3. -0001.50", 0.5, 1.5, 3, -1.5 },
  { "%e %.1E", "1.234500e+03 1.0E-100", 1234.5, 1e-100 },
  { "%g %g %g %#g %G", "100000 1e+06 0.0001 1.50000 1E-05", 1e5, 1e6, 1e-4, 1.5, 1e-5 },
  { "%05f|%+g|%E", "  inf|+inf|-INF", 1 / 0, 1 / 0, -1 / 0 },
  { "%4s|%.1s|%-3c|", "  é|\195|\200  |", "é", "é", 200 },
  { "%q", '"\\"\\\\\\\n\\r\\000\t\255"', '"\\\n\r\0\t\255' },
  { "%s|%c|%s", "a||" .. ("\0"):rep(100), "a\0b", 0, ("\0"):rep(100) },
}) do
  local got = case[1]:format(unpack(case, 3))
  assert(got == case[2], case[1] .. " gave " .. got)
end
assert(refusal(string.format, "%s"):find("no value", 1, true))
assert(refusal(string.format, "%f", "soon"):find("number expected, got string", 1, true))
assert(refusal(string.format, "%q", {}):find("string expected, got table", 1, true))
assert(refusal(string.format, "%v", 1):find("invalid option '%v'", 1, true))
assert(refusal(string.format, "%.100f", 1):find("width or precision too long", 1, true))
assert(refusal(string.format, "%++++++d", 1):find("repeated flags", 1, true))

-- From here on, Lua 5.1 refuses, or its answer depends on the machine.
local function named(name)
  return setmetatable({}, {
    __tostring = function()
      return name
    end,
  })
end
assert(("%s %-6s|%.3s"):format(nil, false, named("gateway")) == "nil false |gat")
assert(refusal(string.format, "%s", named({})):find("must return a string", 1, true))
assert(("%f %G"):format(0 / 0, -(0 / 0)) == "nan NAN")
assert(("%x %u"):format(-1, 2 ^ 63) == "ffffffffffffffff 9223372036854775808")
assert(("%d"):format(1e19) == "-9223372036854775808")
assert(("a\0b"):match("a\0(.)") == "b")
assert(refusal(string.find, "a", ("a?"):rep(3e5)):find("pattern too complex", 1, true))
