-- The static planner: the steps that its options list, whatever the goal.

---@class StaticOptions
---@field steps (string|nexus.PlannedStep)[]
---@field summary? string
---@field approval nexus.Approval
---@field priority integer
---@field sequential boolean
local options = nexus.options({
  steps = "any[]",
  summary = "string?",
  approval = { type = "string", enum = { "always", "auto", "never" }, default = "never" },
  priority = { type = "integer", default = 50 },
  sequential = { type = "boolean", default = true },
}, ...)

for position, step in ipairs(options.steps) do
  if type(step) == "table" then
    step.id = step.id or ("step_" .. position)
  end
end

nexus.planner("static", {
  priority = options.priority,
  approval = options.approval,
  -- A table in place of a function is checked as the script loads, and passes on a replan or a later round.
  plan = { steps = options.steps, summary = options.summary, sequential = options.sequential },
})
