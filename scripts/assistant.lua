-- A coding assistant for the project in the current folder. It needs a model:
--
--   nexus run scripts/assistant.lua --model ollama/qwen3 what does main.go do
--   nexus run scripts/assistant.lua --model ollama/qwen3 make the failing test pass
--
-- A plan that only reads goes ahead. One that can write a file or run a program asks first, and if the
-- run then fails, the files that it wrote are put back. The programs below can run any code, so a yes
-- trusts the plan as you would a colleague at your keyboard.

nexus.use("tool.file")
nexus.use("tool.shell", { allow = { "git", "go", "gofmt", "grep", "make" }, timeout = "5m" })

-- With rounds, the model may read the code before it plans a change, and may reply with no steps.
nexus.use("planner.dynamic", { model_role = "reasoning", max_steps = 8, approval = "auto", rounds = true })

nexus.use("agent.planexec", {
  execution_model_role = "balanced",
  replan_on_failure = true,
  approval = "never", -- The planner asks, and once is enough.
  system_prompt = [[
You work on the user's code: writing it, finding its faults, reshaping it and explaining it.

- Say what you mean to change, and why, before you touch a file.
- Make the smallest change that does the job, and leave the rest alone.
- Write the way the code around you is written.
- A change is not done until you have run the tests on it.
- Take a long file a piece at a time, of 16 KiB at most.
- If the request could mean several things, do not guess: reply with the question that would settle it.]],
})
