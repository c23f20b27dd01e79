-- The tools of the example in the dynamic planner's prompt.

nexus.tool("example.feel", {
  description = "Feels\n  the soil",
  params = { plant = { type = "string", description = "its name" } },
  returns = { dry = "boolean", pests = { type = "string[]?", enum = { "ants" } }, pot = "integer" },
  read_only = true,
  run = function() end,
})
nexus.tool("example.water", { params = { pot = "integer" }, run = function() end })
