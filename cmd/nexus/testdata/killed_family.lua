-- A family three runs deep, for the tests that kill it. Each call logs what it does, and its key.

local function logged(verb)
  return { sh = 'echo "' .. verb .. ' $NEXUS_KEY" >>log', idempotent = true }
end

local function work(goal, id, after)
  local step = logged("do-" .. id)
  step.match, step.depends_on, step.compensate = goal, after, logged("undo-" .. id)
  nexus.step(id, step)
end

nexus.step("turn", { match = "root", hold = "host" })
work("root", "begin", "turn")
nexus.step("fan", { match = "root", depends_on = "begin", each = { 1, 2, 3 }, parallel = 2, child = "middle" })
nexus.step("call", {
  match = "root",
  depends_on = "fan",
  idempotent = true,
  run = function()
    return nexus.run("called").status
  end,
})

work("middle", "prepare")
nexus.step("below", { match = "middle", depends_on = "prepare", child = "leaf", lock = "host" })

nexus.step("nap", { match = "leaf", sleep = "10ms" })
work("leaf", "ship", "nap")

work("called", "charge")
work("called", "receipt", "charge")
