local inf = math.huge

local function check(got, want)
  if got ~= want then
    error(("got %s, want %s"):format(tostring(got), tostring(want)), 2)
  end
end

local spelled = { ["1e3"] = 1000, ["010"] = 10, [" 0x1F\t\r"] = 31, ["-.5"] = -0.5, ["5."] = 5, ["1e999"] = inf }
for text, n in pairs(spelled) do
  check(tonumber(text), n)
  check(text + 0, n)
  check(0 - text, -text)
  check(math.max(text), n)
end
for _, text in ipairs({ "", " ", "1e", "0x", "1_000", "0b1", "0o7", "1 2", "--1", "1,5" }) do
  check(tonumber(text), nil)
  assert(not pcall(function()
    return text * 1
  end))
end
check(tonumber("ff", 16), 255)
check(tonumber("0x10", 16), 16)
check(tonumber(" Zz ", 36), 1295)
check(tonumber(101, 2), 5)
check(tonumber("8", 8), nil)
check(tonumber("1.5", 16), nil)
assert(not pcall(tonumber, "1", 37))

check(0010, 10)
check(1e999, inf)
check(0xFFFFFFFFFFFFFFFFF, 2 ^ 68)
assert(select(2, loadstring("return 1e+")):find("malformed number near '1e+'", 1, true))

local steps = {}
for i = "010", "0x0C", "2" do
  steps[#steps + 1] = i
end
check(table.concat(steps, " "), "10 12")

local written = {
  [0.1 + 0.2] = "0.3",
  [1 / 3] = "0.33333333333333",
  [1e-5] = "1e-05",
  [123456789.125] = "123456789.125",
  [2 ^ 63] = "9.2233720368548e+18",
  [1e100] = "1e+100",
  [inf] = "inf",
  [-inf] = "-inf",
  [-2 ^ 53] = "-9007199254740992", -- in full, unlike Lua
}
for n, text in pairs(written) do
  check(tostring(n), text)
  check(n .. "", text)
  check(table.concat({ n }), text)
end
check(tostring(0 / 0), "nan")

check(-5 % 3, 1)
check(5 % -3, -1)
check(1 % 0.1, 0)
check(tostring(-4 % 2), "0")
check(tostring(5 % 0), "nan")
check(tostring(5 % inf), "nan")
check(math.fmod(-5, 3), -2)
check(10 ^ 308, 1e308)
check(10 ^ -5, 1e-5)
check(8 ^ (1 / 3), 2)
check((-2) ^ -3, -0.125)
check(2 ^ 1024, inf)
check(2 ^ -1074, 5e-324)
check(tostring((-8) ^ 0.5), "nan")
check(math.log10(1000), 3)
check(math.log(0), -inf)
check(select(2, math.modf(inf)), 0)

-- A string's own arithmetic gives way to the other operand's.
local function operands(a, b)
  return type(a) .. " " .. type(b)
end
local object = setmetatable({}, { __add = operands, __mod = operands, __pow = operands, __concat = operands })
check("1" + object, "string table")
check(object % 1, "table number")
check(2 ^ object, "number table")
check(1 .. 2 .. object .. 3 .. 4, "12table string")

math.randomseed(42)
local first, faces = math.random(), {}
for _ = 1, 500 do
  faces[math.random(-1, 1) + 2] = true
end
check(#faces, 3)
math.randomseed(42)
check(math.random(), first)
assert(not pcall(math.random, 0))
assert(not pcall(math.random, 2, 1))
