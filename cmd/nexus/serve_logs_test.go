package main

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
)

const loggedScript = `nexus.step("count", { each = { 1, 2, 3 }, parallel = 1, inputs = { I = nexus.from("item") }, sh = "echo item $I" })
nexus.step("silent", { sh = "true" })
nexus.step("last", { depends_on = { "count", "silent" }, approve = true, sh = "echo approved" })`

func textsOf(t testing.TB, page string) (texts string) {
	var read struct{ Entries []struct{ Text string } }
	check(t, json.Unmarshal([]byte(page), &read))
	for _, e := range read.Entries {
		texts += e.Text
	}
	return texts
}

// logPages returns the text of each page of a run's log.
func (s *served) logPages(run, query string) (pages []string) {
	for after := ""; ; {
		page := s.want(200, "GET /v1/runs/"+run+"/logs?"+query+"&after="+url.QueryEscape(after), "")
		if pages, after = append(pages, textsOf(s.t, page.Body)), page.Next; after == "" {
			return pages
		}
	}
}

func (s *served) followLog(run string, headers ...string) (until func(name string) []sent) {
	response, err := s.send("GET", "/v1/runs/"+run+"/logs?follow=true", "", headers...)
	check(s.t, err)
	s.t.Cleanup(func() { _ = response.Body.Close() })
	same(s.t, "the type", response.Header.Get("Content-Type"), "text/event-stream")
	return eventsOf(s.t, response.Body)
}

func TestLogsAreServed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", loggedScript)
	checkServedLogs(t, startServer(t, dir, "main.lua"), false)
}

func checkServedLogs(t *testing.T, s *served, deferred bool) {
	run := s.want(200, "POST /v1/runs?wait=true", "").Run
	logs := "GET /v1/runs/" + run + "/logs"
	same(t, "the pages", strings.Join(s.logPages(run, "limit=2"), "|"), "item 1\nitem 2\n|item 3\n")
	same(t, "an item", strings.Join(s.logPages(run, "step=count&item=2&attempt=1&llm"), "|"), "item 2\n")
	has(t, s.want(200, logs+"?step=silent", "").Body, `"entries":[],"remarks":[{"text":"step \"silent\" has printed nothing"}],"status":"waiting"`)
	for query, want := range map[string]string{
		"step=cont": `its steps are "count", "silent", "last"`, "step=cont&follow": `has no step "cont"`, "step=count&item=4": "it has items 1 to 3",
		"attempt=2": "it has only attempt 1", "attempt=x": "attempt: want a whole number", "item=-1": "item: want a whole number",
		"own&step=count": "cannot go with step", "own=2": "own: want true or false",
		"limit=1001": "limit: want", "llm=2": "llm: want true or false", "steps=count": `did you mean "step"`,
		"step=a;b": "the query: ", "after=nonsense": "cursor", "after=00000000-0000-4000-8000-000000000000.1.0&follow": "cursor",
	} {
		has(t, s.want(400, logs+"?"+query, "").Error, want)
	}
	has(t, s.want(404, "GET /v1/runs/nope/logs", "").Error, "the latest runs are "+run+" (waiting)")
	s.want(401, logs, "", "Authorization", "Bearer wrong")

	has(t, s.want(200, logs+"?own", "").Body, `"entries":[],"remarks":[{"text":"run `+run+`, apart from its steps, has nothing in its log so far"}]`)
	var end struct {
		Cursor   string
		Deferred bool
	}
	check(t, json.Unmarshal([]byte(s.want(200, logs, "").Body), &end))
	same(t, "deferred", end.Deferred, deferred)

	first := s.followLog(run)("log")[0]
	same(t, "the past", textsOf(t, first.data), "item 1\nitem 2\nitem 3\n")
	until := s.followLog(run, "Last-Event-ID", first.id)
	s.want(202, "POST /v1/runs/"+run+"/approve", "")
	later, texts := until(""), ""
	for _, e := range later {
		texts += textsOf(t, e.data)
	}
	same(t, "the rest", texts, "approved\n")
	same(t, "a poll", textsOf(t, s.want(200, logs+"?after="+end.Cursor, "").Body), "approved\n")
	last := later[len(later)-1]
	has(t, last.data, `"status":"completed"`)
	s.want(204, logs+"?follow", "", "Last-Event-ID", last.id)

	// A follower does not hold up a server that stops.
	until = s.followLog(s.want(200, "POST /v1/runs?wait=true", "").Run)
	until("log")
	s.term()
	same(t, "the events after the stop", len(until("")), 0)
}

func TestReleasedRunSaysThatItHasNoLog(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	firstCorpus.unpack(t, filepath.Join(dir, ".state"))
	output, err := nexusIn(dir, "logs", "last").CombinedOutput()
	check(t, err)
	has(t, string(output), "was started by a version of nexus that stored no logs")
}
