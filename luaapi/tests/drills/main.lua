-- Two runs one after the other, from nexus.main, and one that an observer starts.
local loaded = nexus.store("loads"):update("count", function(count)
  return (count or 0) + 1
end)
local calls = 0

nexus.tool("local_count", {
  run = function()
    calls = calls + 1
    return calls
  end,
})
nexus.tool("work", { compensate = "undo", run = function() end })
nexus.tool("undo", { run = function() end })

nexus.step("one", { match = "first", tool = "work", inputs = { loaded = loaded } })
nexus.step("two", { match = "first", tool = "work", depends_on = "one" })
nexus.step("three", { match = "second", tool = "work" })
nexus.step("page", { match = "paging", tool = "work" })

nexus.on("run.attention", function()
  nexus.start("paging")
end)

nexus.main(function()
  if nexus.run("first").status == "completed" then
    nexus.run("second")
  end
  return "the end"
end)
