package main

import "testing"

func TestAServersPreviewChangesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `nexus.tool("send", { read_only = false, run = function() nexus.fs.write("sent", "yes") end })
local acts = {
  call = function() nexus.call("send") end,
  run = function() nexus.run("inner") end,
  start = function() nexus.start("inner") end,
  emit = function() nexus.emit("io.input", { goal = "inner" }) end,
}
nexus.planner("acts", { plan = function(intent)
  if acts[intent.goal] then acts[intent.goal]() end
  return { { id = "a", sh = "true" } }
end })`)
	s := startServer(t, dir, "main.lua")
	has(t, s.want(422, "POST /v1/plan", `{"goal": "call"}`).Error, `tool "send" is not called in a preview`)
	for _, goal := range []string{"run", "start", "emit"} {
		has(t, s.want(422, "POST /v1/plan", `{"goal": "`+goal+`"}`).Error, "no run can start here, as this is a preview")
	}
	same(t, "the runs", len(s.want(200, "GET /v1/runs", "").Runs), 0)
	same(t, "what was sent", read(dir, "sent"), "")

	same(t, "a real run", s.want(200, "POST /v1/runs?wait=true", `{"goal": "call"}`).Status, "completed")
	same(t, "what was sent", read(dir, "sent"), "yes")
}
