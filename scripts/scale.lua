-- A loop: add replicas until the load on each is low enough. Each round is a plan of its own, and if the level is
-- not reached within max_rounds, all of them are undone.
--
--   nexus run scripts/scale.lua requests=900
--   nexus run scripts/scale.lua requests=90000    gives up, and removes what it has added

nexus.inputs({ requests = { type = "integer", min = 0, description = "how many come in each second" } })

local LEVEL = 250

nexus.planner("scale", {
  plan = function(intent)
    local seen = intent.context.measure
    if intent.replan then
      return nexus.pass("it does not repair failures")
    elseif not seen then
      return { more = true, steps = { "measure" } }
    elseif seen.load <= LEVEL then
      return { done = true, answer = ("%d replicas, at %d requests each"):format(seen.replicas, seen.load) }
    end
    return { more = true, steps = { "add", "measure" } }
  end,
})

-- Both steps say keep = false, or else a later round would keep their first results.
nexus.step("add", {
  match = false,
  keep = false,
  -- The replica is named by the step's key. So a repeat adds no second one, and the undo of an attempt that came to
  -- nothing does not remove another in its place.
  sh = 'echo "added the replica $NEXUS_KEY"',
  idempotent = true,
  compensate = { sh = 'echo "removed the replica $NEXUS_STEP_KEY"', idempotent = true },
})

-- It stands in for a query of real metrics, and counts on one more replica each time.
nexus.step("measure", {
  match = false,
  keep = false,
  read_only = true,
  inputs = { requests = nexus.from("requests"), before = nexus.from("measure.replicas", 0) },
  run = function(args)
    local replicas = args.before + 1
    return { replicas = replicas, load = math.ceil(args.requests / replicas) }
  end,
})
