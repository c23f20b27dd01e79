local function shown(list)
  return table.concat(list, " ")
end

local function fails(message, ...)
  local ok, err = pcall(...)
  assert(not ok and err:find(message, 1, true), err)
end

local list = { 1, 2, 3, 4 }
list[4] = nil
table.insert(list, 1, "a")
table.insert(list, "z")
assert(shown(list) == "a 1 2 3 z")
assert(table.remove(list, 2) == 1 and table.remove(list) == "z" and shown(list) == "a 2 3")
assert(select("#", table.remove(list, 4)) == 0 and select("#", table.remove({})) == 0)
list[0] = "zero"
assert(table.concat(list, 0.5, 0, 1) == "zero0.5a" and unpack(list, 0) == "zero")
fails("invalid value (nil) at index 4 in table for 'concat'", table.concat, list, "", 1, 4)
fails("wrong number of arguments to 'insert'", table.insert, list, 1, 2, 3)
fails("too many results to unpack", unpack, list, 1, 1e9)
fails("index out of range", select, -2, "only")
assert(select(-1, "a", "b") == "b" and select("2", "a", "b") == "b")
assert(#setmetatable({ 1 }, { __len = error }) == 1)

local sparse = { [6e7] = "far", [2.5] = "between" }
assert(#sparse == 0 and table.maxn(sparse) == 6e7 and unpack(sparse, 6e7, 6e7) == "far")

local mixed, visits = { 1, 2, 3, x = 4, y = 5, z = 6 }, 0
for key in pairs(mixed) do
  visits = visits + 1
  mixed[key] = nil
  table.remove(mixed)
end
assert(next(mixed) == nil and visits >= 4)
fails("invalid key to 'next'", next, { a = 1 }, "b")

local numbers = {}
for i = 1, 200 do
  numbers[i] = i * 37 % 101
end
table.sort(numbers, nil)
for i = 2, #numbers do
  assert(numbers[i - 1] <= numbers[i])
end
fails("invalid order function for sorting", table.sort, numbers, function()
  return true
end)
fails("attempt to compare two table values", table.sort, { {}, {} })
-- luacheck: read globals table.foreachi
assert(table.foreachi({ "a", "b" }, function(i, item)
  return i == 2 and item or nil
end) == "b")
