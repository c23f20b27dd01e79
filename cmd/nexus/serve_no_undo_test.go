package main

import "testing"

func TestAServerMarksStepsWithNoUndo(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "nexus.toml", `agent.planexec.approval = "always"`)
	write(t, dir, "main.lua", `nexus.tool("send", { run = function() end })
nexus.answer("llm.request", function() return "done" end)
nexus.step("pay", { sh = "true", compensate = { sh = "true" } })
nexus.step("tell", { instructions = "Tell them.", tools = { "send" } })`)
	s := startServer(t, dir, "main.lua")
	has(t, s.want(200, "POST /v1/plan", `{}`).Body, `"no_undo":true,"no_undo_for":["send"]`)
	has(t, outcomeOf(t, s.command("run", "main.lua")).stderr, "! tell  no undo for send\n")
}
