package main

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

type sent struct{ id, name, data string }

// listen opens a run's stream, and returns a function that reads up to an event, or to the end.
func (s *served) listen(run string, headers ...string) (until func(name string) []sent) {
	response, err := s.send("GET", "/v1/runs/"+run+"/events", "", headers...)
	check(s.t, err)
	s.t.Cleanup(func() { _ = response.Body.Close() })
	same(s.t, "the type", response.Header.Get("Content-Type"), "text/event-stream")
	return eventsOf(s.t, response.Body)
}

func eventsOf(t testing.TB, body io.Reader) func(name string) []sent {
	lines := bufio.NewScanner(body)
	return func(name string) (events []sent) {
		fields := map[string]string{}
		for lines.Scan() {
			if field, text, _ := strings.Cut(lines.Text(), ": "); lines.Text() != "" {
				fields[field] = text
			} else if e := (sent{fields["id"], fields["event"], fields["data"]}); e.data != "" {
				if events, fields = append(events, e), map[string]string{}; e.name == name {
					break
				}
			}
		}
		check(t, lines.Err())
		return events
	}
}

func TestEventsCanBeRejoined(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	s := startServer(t, dir, "main.lua")
	run := s.want(202, "POST /v1/runs", `{"goal": "ship"}`).Run
	before := s.listen(run)("agent.turn.end")
	s.kill()

	s = startServer(t, dir, "main.lua")
	until := s.listen(run, "Last-Event-ID", before[len(before)-1].id)
	s.want(202, "POST /v1/runs/"+run+"/approve", "")
	live := slices.Concat(before, until(""))
	printed := slices.IndexFunc(live, func(e sent) bool { return e.id == "" })
	if printed < 0 {
		t.Fatalf("the command's output is not in %v", live)
	}
	has(t, live[printed].data, `"text":"shipped`)
	recorded := slices.Delete(live, printed, printed+1)
	same(t, "a later reading", fmt.Sprint(s.listen(run)("")), fmt.Sprint(recorded))
	var names []string
	for i, e := range recorded {
		same(t, "the id", e.id, fmt.Sprint(i+1))
		names = append(names, e.name)
	}
	same(t, "the events", strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "io.status" }), " "),
		"io.input agent.turn.start plan.request plan.result tool.approval.request agent.turn.end "+
			"agent.turn.start tool.approval.response agent.plan tool.invoke tool.result agent.plan agent.turn.end")
	s.want(204, "GET /v1/runs/"+run+"/events", "", "Last-Event-ID", fmt.Sprint(len(recorded)))
}

func TestEventsCanBePolled(t *testing.T) {
	t.Parallel()
	s := startServer(t, servedDir(t), "main.lua")
	run := s.want(200, "POST /v1/runs?wait=true", `{"goal": "ship"}`).Run
	poll := func(headers ...string) []sent {
		return eventsOf(t, strings.NewReader(s.want(200, "GET /v1/runs/"+run+"/events?follow=false", "", headers...).Body))("")
	}
	events := poll()
	last := events[len(events)-1]
	same(t, "the last event of a run that waits", last.name, "agent.turn.end")
	same(t, "the events after it", len(poll("Last-Event-ID", last.id)), 0)
	s.want(400, "GET /v1/runs/"+run+"/events?follow=perhaps", "")
}

func TestEventsKeepSecretsAndNamesInTheirPlace(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `local secret = nexus.secret("HOOK_SECRET")
nexus.step("a", { approve = "Go?", inputs = { key = secret }, run = function(args)
  nexus.emit("mine\nid: 99", { key = args.key })
  return args.key
end })`)
	s := startServer(t, dir, "main.lua")
	run := s.want(200, "POST /v1/runs?wait=true", "").Run
	until := s.listen(run)
	s.want(202, "POST /v1/runs/"+run+"/approve", "")
	events := fmt.Sprint(until(""))
	has(t, events, `{ mine id: 99 {"key":"[secret HOOK_SECRET]"`)
	same(t, "the secret shows", strings.Contains(events+s.log.String(), hookSecret), false)
}

func TestAStreamTellsOfAFailedSynthesisOnce(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "nexus.toml", `agent.planexec.synthesis = "always"`)
	write(t, dir, "main.lua", `nexus.answer("llm.request", function() error("down") end)
nexus.step("go", { sh = "true", approve = "Go?" })`)
	s := startServer(t, dir, "main.lua")
	run := s.want(202, "POST /v1/runs", `{}`).Run
	until := s.listen(run)
	until("agent.turn.end")
	s.want(202, "POST /v1/runs/"+run+"/approve", "")
	same(t, "the warnings", strings.Count(fmt.Sprint(until("")), "the model wrote none"), 1)
}
