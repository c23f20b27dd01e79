local expect, json = require("expect"), nexus.json

local text = '{"big":[9007199254740993,-18446744073709551617],"list":[],"null":null,"object":{},"text":"é<\\n"}'
local value = json.decode(text)
expect.json(value, text)
assert(value.null == nexus.null and json.decode("null") == nexus.null)
assert(tostring(value.big[1]) == "9007199254740993" and "#" .. value.big[1] == "#9007199254740993")
assert(value.big[1] == json.decode("9007199254740993") and value.big[2] < value.big[1])
expect.failure("would round", function()
  return value.big[1] + 1
end)

table.remove(value.big)
table.remove(value.big)
expect.json({ value.big, nexus.array(), {}, 0.1, 1e21, true }, "[[],[],{},0.1,1e+21,true]")
assert(json.encode({ a = { 1 } }, { indent = 2 }) == '{\n  "a": [\n    1\n  ]\n}')
expect.json(json.decode('\239\187\191 {"a":\r\n1}'), '{"a":1}')
expect.json(json.decode('{"a": {"x": 1}, "a": {"y": "\\ud83d \\ude00 \\ud83d\\ude00"}}'), '{"a":{"y":"� � 😀"}}')
expect.failure("invalid UTF-8", json.decode, '"caf\233"')

assert(json.encode(2 ^ 60) == "1152921504606846976")
expect.failure("no named fields", nexus.array, { a = 1 })

local cycle = { inner = {} }
cycle.inner[1] = cycle
expect.failure("at inner.1: a table that contains itself", json.encode, cycle)
expect.failure("at a.2: a function is not data", json.encode, { a = { 1, print } })
expect.failure("at n: NaN", json.encode, { n = 0 / 0 })
expect.failure("at 1.raw: the string is not UTF-8", json.encode, { { raw = "\255" } })
expect.failure("no item 2", json.encode, { 1, nil, 3 })
expect.failure('mixes a list with the field "a"', json.encode, { 1, a = 2 })
expect.failure("line 2, column 6", json.decode, '{\n"a": oops}')
expect.failure("limit of 200", json.decode, ("["):rep(1e6))

local shared = { 1 }
expect.json({ shared, shared }, "[[1],[1]]")
for _ = 1, 60 do
  shared = { shared, shared }
end
expect.failure("limit of 16 MiB", json.encode, shared)
