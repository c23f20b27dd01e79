-- A world for the planner to work on, which each test describes as JSON in the variable WORLD.
-- A step does as its meta says, and raises if it starts with a need unmet.

---@type { steps: table[], start: string[], target: string[], faults: table<string, string> }
local world = nexus.json.decode(os.getenv("WORLD") or "")
local holding = {}

local function set(facts, value)
  for _, fact in ipairs(type(facts) == "table" and facts or { facts }) do
    holding[fact] = value
  end
end
set(world.start, true)

nexus.use("planner.converge", { observe = "look", targets = { mend = world.target } })

nexus.tool("look", {
  read_only = true,
  run = function()
    local facts = {}
    for fact in pairs(holding) do
      facts[#facts + 1] = fact
    end
    return facts
  end,
})

local count = 0
for _, step in ipairs(world.steps) do
  local id, meta, fault = step.id, step.meta or {}, world.faults[step.id]
  step.id, step.match = nil, false
  for name, path in pairs(step.inputs or {}) do
    step.inputs[name] = path:find("?", 1, true) and nexus.from(path:sub(1, -2), "none") or nexus.from(path)
  end
  function step.run()
    for _, fact in ipairs(type(meta.needs) == "table" and meta.needs or { meta.needs }) do
      assert(holding[fact], "it has started without " .. fact)
    end
    assert(fault ~= "fails", "broken")
    if fault == "lies once" then
      fault = "none"
    elseif fault ~= "lies" then
      set(meta.removes, nil)
      set(meta.gives, true)
    end
    assert(fault ~= "works, and fails", "broken")
    count = count + 1
    return count
  end
  nexus.step(id, step)
end
