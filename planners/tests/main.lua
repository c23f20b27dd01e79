-- What the tests give the planners to work with. They are kept apart so as not to be embedded.

local function succeed()
  return "done"
end

nexus.tool("look", { read_only = true, run = succeed })
nexus.tool("change", { run = succeed, meta = { owner = "the night shift" } })

nexus.step("build", { match = "build", sh = "make" })
nexus.step("ship", { match = "ship", sh = "make ship", depends_on = "build" })
