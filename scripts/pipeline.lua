-- This repository's own pipeline. It needs only Go.
--
--   nexus run scripts/pipeline.lua                                  everything
--   nexus run scripts/pipeline.lua vet                              vet, and the build that it needs
--   nexus run scripts/pipeline.lua test packages=./runtime/...      some of the tests

local repository = nexus.dir .. "/.."

nexus.inputs({ packages = { type = "string", default = "./...", description = "which packages to check" } })

---Matches a goal that names the stage, or no goal at all.
---@param stage string
---@return fun(goal: string): boolean
local function wanted(stage)
  return function(goal)
    return goal == "" or goal:lower():find(stage, 1, true) ~= nil
  end
end

nexus.step("format", {
  match = wanted("format"),
  sh = [[files=$(gofmt -l cmd luaapi planners runtime); [ -z "$files" ] || { echo "needs gofmt: $files"; exit 1; }]],
  cwd = repository,
  read_only = true,
})

nexus.step("build", {
  match = wanted("build"),
  sh = { "go", "build", nexus.from("packages") },
  cwd = repository,
  idempotent = true,
})

for _, stage in ipairs({ "vet", "test" }) do
  nexus.step(stage, {
    match = wanted(stage),
    sh = { "go", stage, nexus.from("packages") },
    cwd = repository,
    depends_on = "build",
    timeout = "10m",
    idempotent = true,
  })
end
