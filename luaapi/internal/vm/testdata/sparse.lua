local function keys(t)
  local found = {}
  for key in pairs(t) do
    found[#found + 1] = tostring(key)
  end
  return table.concat(found, " ")
end

-- Every way to read finds a large key.
local id = 1900000
local orders = { "first", name = "n", [id] = "a", [id + 1] = "b" }
assert(orders[id] == "a" and orders[1900001] == "b" and orders[id + 2] == nil and rawget(orders, id) == "a")
assert(#orders == 1 and table.maxn(orders) == id + 1 and table.concat(orders, "", id, id + 1) == "ab")
assert(select(2, unpack(orders, id, id + 1)) == "b" and select(2, ipairs(orders)(orders, id - 1)) == "a")
assert(setmetatable({}, { __index = setmetatable({}, { __index = orders }) })[id] == "a")
assert((("x"):rep(100) .. "y"):gsub("()y", { [101] = "!" }):sub(-2) == "x!")

-- A key that is there calls no metamethod, and one that is not does.
local calls = 0
local function count()
  calls = calls + 1
end
local watched = setmetatable({ [id] = false }, { __index = count, __newindex = count })
assert(watched[id] == false)
watched[id] = nil
assert(calls == 0 and watched[id] == nil and calls == 1)
watched[id] = 1
assert(calls == 2 and next(watched) == nil)

-- Positions come in ascending order, before the other keys.
local years = { z = 1, [2024] = 1, [0] = 1, [1999] = 1, [3e9] = 1, [2.5] = 1, [2] = 1, [id] = 1 }
assert(keys(years) == "2 1999 2024 1900000 z 0 3000000000 2.5")
years[1999], years[500] = nil, 1
assert(keys(years) == "2 500 2024 1900000 z 0 3000000000 2.5")
local visits = 0
for key in pairs(years) do
  visits, years[key] = visits + 1, nil
end
assert(visits == 8 and next(years) == nil)
assert(not pcall(next, { [id] = 1 }, id + 1))

-- A list is the same in whatever order it was filled.
local list = { [id] = "far" }
for i = 3000, 1, -1 do
  list[i] = -i
end
assert(#list == 3000 and select("#", unpack(list)) == 3000)
table.sort(list)
table.insert(list, 1, "head")
assert(table.remove(list) == -1 and list[2] == -3000 and list[id] == "far")
local last = 0
for i in ipairs(list) do
  last = i
end
assert(last == 3000 and next(list, 3000) == id)

-- A list that grows up to a large key takes it in.
local growing = { [100] = "met" }
for i = 1, 99 do
  growing[i] = i
end
assert(#growing == 100 and table.remove(growing) == "met" and growing[100] == nil)

-- In a constructor, an item takes the place of a keyed field.
local both = { [50] = "keyed", unpack(growing) }
assert(both[50] == 50 and keys(both) == keys(growing))
both[50] = nil
assert(both[50] == nil)
