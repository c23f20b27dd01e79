local test = require("nexus.test")

test("makes six tool calls for two model calls", function(t)
  local result = t.run("ship it")
  t.like(result.answer, "courier, at 15.00")
  t.equal(result.usage.calls, 2)
  t.equal(#t.calls(), 6)
end)

test("sends a light parcel by post", function(t)
  t.tool("weigh_parcel", { kg = 1 })
  t.like(t.run("ship it").answer, "post, at 5.50")
end)
