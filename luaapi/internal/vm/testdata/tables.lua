local function pair()
  return "p", "q"
end

local mixed = { "only", key = pair() }
assert(#mixed == 1 and mixed.key == "p")

local function build(items, tail)
  local source = {}
  for i = 1, items do
    source[i] = i % 7
  end
  local list = assert(loadstring("local pair = ...; return {" .. table.concat(source, ",") .. tail .. "}"))(pair)
  for i = 1, items do
    assert(list[i] == i % 7, items .. " items" .. tail)
  end
  return list
end

for _, items in ipairs({ 49, 50, 51, 100 }) do
  local list = build(items, ", a = pair(), b = {}")
  assert(#list == items and list.a == "p")
  list = build(items, ", pair()")
  assert(#list == items + 2 and list[items + 2] == "q")
  list = build(items, ", a = {}, pair()")
  assert(#list == items + 2 and list[items + 1] == "p" and list.a)
end
