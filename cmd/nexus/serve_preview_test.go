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

func TestAServerPlansAStoredRequest(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `nexus.step("a", { sh = "false", retry = { attempts = 1 } })
nexus.planner("repair", { priority = 99, plan = function(intent)
  if intent.replan and intent.preview then return { { id = "mend-" .. intent.replan.failed.id, sh = "true" } } end
end })`)
	s := startServer(t, dir, "main.lua")
	from := `{"from": "` + s.want(200, "POST /v1/runs?wait=true", `{}`).Run + `"`
	body := s.want(200, "POST /v1/plan", from+`}`).Body
	for _, part := range []string{`"id":"mend-a"`, `"change":"new"`, `"dropped":["a"]`, `"request":2`} {
		has(t, body, part)
	}
	has(t, s.want(200, "POST /v1/plan", from+`, "request": 1}`).Body, `"planner":"rule"`)

	has(t, s.want(400, "POST /v1/plan", from+`, "request": 3}`).Error, "its last is 2")
	has(t, s.want(400, "POST /v1/plan", from+`, "request": 0}`).Error, "1 or more")
	has(t, s.want(400, "POST /v1/plan", from+`, "goal": "x"}`).Error, "takes no others")
	has(t, s.want(400, "POST /v1/plan", `{"request": 1}`).Error, `only with "from"`)
	has(t, s.want(404, "POST /v1/plan", `{"from": "last"}`).Error, "has no run")
}
