local test = require("nexus.test")

test("compaction leaves a short history alone", function(t)
  t.run("one two")
  t.equal(t.events("memory.compacted"), {})
end)

test("compaction summarises all but the last few", function(t)
  t.model({ "counting" })
  t.run("one two three")
  local compacted = t.events("memory.compacted")
  t.like(compacted, { { messages = { {}, { content = "three" } } } })
  t.like(compacted[1].messages[1].content, "counting")
end)
