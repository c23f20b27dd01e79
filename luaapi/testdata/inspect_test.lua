local function shows(value, want)
  local got = nexus.inspect(value)
  if got ~= want then
    error(("got %s, want %s"):format(got, want), 2)
  end
end

shows(nil, "nil")
shows({ true, 1.5, nexus.null, {} }, "{ true, 1.5, nexus.null, {} }")
shows(nexus.json.decode("9007199254740993"), "9007199254740993")
shows('a"\\\n\27é\255', [["a\"\\\n\027é\255"]])
shows(
  { "x", b = 1, a = 2, ["end"] = 3, ["a b"] = 4, [5] = 5, [true] = 6 },
  '{ "x", [true] = 6, [5] = 5, a = 2, ["a b"] = 4, b = 1, ["end"] = 3 }'
)
shows({ nexus.from("a.b"), nexus.text("${a}") }, '{ nexus.from("a.b"), nexus.text("${a}") }')
shows(nexus.from("a", { nexus.from("b") }), 'nexus.from("a", { nexus.from("b") })')
shows({ print, coroutine.create(shows), io.stdout }, "{ <function>, <thread>, <userdata> }")
assert(nexus.inspect(shows):match("^<function .*inspect_test.lua:1>$"))

local long = ("x"):rep(40)
shows({ k = { long, long }, n = { 1 } }, ('{\n  k = {\n    "%s",\n    "%s",\n  },\n  n = { 1 },\n}'):format(long, long))

-- A table that is only shared is no cycle, and no metamethod is called.
local shared = setmetatable({ 1 }, { __index = error, __tostring = error })
local cycle = { shared, shared }
cycle.self, cycle[cycle] = cycle, 1
shows(cycle, "{ { 1 }, { 1 }, self = <cycle>, [<cycle>] = 1 }")

-- What is too deep or too large is cut short.
local deep, doubling = {}, {}
for _ = 1, 1000 do
  deep, doubling = { deep }, { doubling, doubling }
end
assert(nexus.inspect(deep):find("{…}", 1, true))
assert(#nexus.inspect(doubling) < 4 * 2 ^ 20)
assert(nexus.inspect(("x"):rep(2 ^ 21)):sub(-4) == '"…')
