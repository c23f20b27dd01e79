package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// paging writes a line to the file pages for each event that would page somebody.
const paging = `
local function page(e)
  local file = assert(io.open(nexus.dir .. "/pages", "a"))
  file:write(table.concat({ e.name, e.trigger or e.goal or "-", e.reason, e.run or "-", e.message }, " ") .. "\n")
  file:close()
end
nexus.on("run.attention", page)
nexus.on("trigger.skipped", page)
`

const forgotten = paging + `
nexus.inputs({ payload = "object?" })
nexus.step("save", { approve = "Save?", sh = "true" })
nexus.trigger("nightly", { cron = "@every 1s", goal = "back up" })
nexus.trigger("inbox", { files = "*.csv", settle = "1ms", overlap = "skip", goal = "import" })
nexus.trigger("skip", { webhook = true, overlap = "skip", goal = "deploy" })
nexus.trigger("queue", { webhook = true, goal = "deploy" })`

// paged waits for so many pages that start with some words, and returns all that do.
func paged(t testing.TB, dir string, least int, words ...string) (pages []string) {
	t.Helper()
	start := strings.Join(words, " ")
	if !eventually(func() bool {
		pages = slices.DeleteFunc(strings.Split(read(dir, "pages"), "\n"), func(page string) bool { return !strings.HasPrefix(page, start) })
		return len(pages) >= least
	}) {
		t.Fatalf("%d pages start with %q, want %d:\n%s", len(pages), start, least, read(dir, "pages"))
	}
	return pages
}

func (s *served) listed(query string) (runs []string) {
	s.t.Helper()
	for _, r := range s.want(200, "GET /v1/runs?"+query, "").Runs {
		runs = append(runs, r.Run)
	}
	return runs
}

// only waits for a list to have just one run.
func (s *served) only(query string) string {
	s.t.Helper()
	var runs []string
	if !eventually(func() bool { runs = s.listed(query); return len(runs) == 1 }) {
		s.t.Fatalf("%s lists %v, want one run", query, runs)
	}
	return runs[0]
}

func TestAForgottenApprovalPages(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", forgotten)
	forgetApprovals(startServer(t, dir, "main.lua", "--max-queued", "1"), dir)
}

func (c *devCluster) forgottenApproval(t *testing.T) {
	f := c.fleet(t, forgotten)
	f.worker("one")
	s := startServerBy(t, f.command(f.dir, f.queue, serveArgs("main.lua", "--state-dir", t.TempDir(), "--max-queued", "1")...))
	nightly := forgetApprovals(s, f.dir)
	f.temporal("terminate", nightly)
	eventually(func() bool { return len(s.listed("attention&status=interrupted")) > 0 })
	has(t, s.want(200, "GET /v1/runs?attention&status=interrupted&search=save", "").Body, `"attention":"unresumable"`)
	has(t, f.do(0, "show", nightly).Body, `"attention":"unresumable"`)
}

// searchedSecret has an input turn out to be a secret, and an error quote it.
func (c *devCluster) searchedSecret(t *testing.T) {
	f := c.fleet(t, `nexus.step("a", { run = function() nexus.fail("refused " .. nexus.secret("TOKEN")) end })`)
	f.worker("one")
	run := f.do(1, "run", "main.lua", "key="+workersSecret).Run
	for term, want := range map[string]bool{"workers/know": false, "refused [secret TOKEN]": true} {
		search := f.command(f.dir, f.queue, "runs", "--search", term)
		search.Env = append(search.Env, "TOKEN="+workersSecret)
		output, err := search.Output()
		check(t, err)
		same(t, "found by "+term, strings.Contains(string(output), run), want)
	}
}

func forgetApprovals(s *served, dir string) (nightly string) {
	t := s.t
	nightly = s.only("trigger=nightly&attention")
	paged(t, dir, 1, "run.attention back up question", nightly, "Save?")
	paged(t, dir, 1, "trigger.skipped nightly overlap", nightly, "run", nightly, "has not ended")

	write(t, dir, "a.csv", "")
	importing := s.only("trigger=inbox&search=A.CSV")
	write(t, dir, "b.csv", "")
	paged(t, dir, 1, "trigger.skipped inbox overlap", importing)

	deploying := s.until(s.want(202, "POST /hooks/skip", "").Run, "waiting").Run
	s.want(200, "POST /hooks/skip", "")
	s.want(200, "POST /hooks/skip", "")
	paged(t, dir, 2, "trigger.skipped skip overlap", deploying)
	s.want(400, "POST /hooks/skip", "7")
	paged(t, dir, 1, "trigger.skipped skip input -")

	head := s.until(s.want(202, "POST /hooks/queue", "").Run, "waiting").Run
	eventually(func() bool { a, _ := s.try("POST", "/hooks/queue", ""); return a.Code == 429 }) // On Temporal, the count lags.
	paged(t, dir, 1, "trigger.skipped queue full", head, "the queue is at its limit of 1")

	// Two more of the schedule's times are four more tries of the file.
	paged(t, dir, 2+len(paged(t, dir, 1, "trigger.skipped nightly")), "trigger.skipped nightly")
	same(t, "the pages about the file", len(paged(t, dir, 1, "trigger.skipped inbox")), 1)
	has(t, s.log.String(), `trigger "skip": skipped a request, since run `+deploying)
	has(t, s.log.String(), `trigger "queue": skipped a request: the queue is at its limit`)

	first := s.want(200, "GET /v1/runs?attention=true&search=deploy&since=1h&limit=1", "")
	same(t, "the first page", first.Runs[0].Run, head)
	same(t, "the second", fmt.Sprint(s.listed("attention=true&search=deploy&since=1h&after="+first.Next)), "["+deploying+"]")
	same(t, "older runs", len(s.listed("until=1h")), 0)
	same(t, "children", len(s.listed("parent="+head)), 0)
	s.want(404, "GET /v1/runs?parent=last", "")
	has(t, s.want(400, "GET /v1/runs?since=soon", "").Error, "since: want a duration")
	has(t, s.want(400, "GET /v1/runs?search=100%", "").Error, "%25")
	return nightly
}

func TestARunThatCannotBeResumedPagesOnce(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `assert(not nexus.fs.exists(nexus.dir .. "/broken"), "no licence for " .. nexus.secret("HOOK_SECRET"))
nexus.step("nap", { signal = "go" })
nexus.step("ask", { depends_on = "nap", approve = true, sh = "true" })`)
	s := startServer(t, dir, "main.lua")
	run := s.want(200, "POST /v1/runs?wait=true", `{"goal":"sleep"}`).Run
	s.kill()
	write(t, dir, "main.lua", paging+`nexus.step("other", { sh = "true" })`)
	write(t, dir, "broken", "")
	check(t, nexusIn(dir, "signal", "go").Run())

	for range 2 { // Each server tries at its start.
		s = startServer(t, dir, "main.lua")
		eventually(func() bool { return strings.Contains(s.log.String(), "no licence") })
		same(t, "the run that needs a person", s.only("attention"), run)
		s.want(409, "POST /v1/runs/"+run+"/resume", "")
		for _, path := range []string{"/v1/runs", "/v1/runs/" + run} {
			body := s.want(200, "GET "+path, "").Body
			has(t, body, `"attention":"unresumable"`)
			has(t, body, "no licence for [secret HOOK_SECRET]")
		}
		s.term()
		check(t, s.exited())
		pages := paged(t, dir, 1, "run.attention sleep unresumable", run)
		same(t, "pages", len(pages), 1)
		has(t, pages[0], "no licence for [secret HOOK_SECRET]")
	}
	for _, args := range [][]string{{"runs", "--attention"}, {"show", run}} {
		output, err := nexusIn(dir, args...).Output()
		check(t, err)
		has(t, string(output), "unresumable")
	}

	check(t, os.Remove(filepath.Join(dir, "broken")))
	s = startServer(t, dir, "main.lua")
	if !eventually(func() bool { return strings.Contains(s.want(200, "GET /v1/runs", "").Body, `"attention":"question"`) }) {
		t.Error("the mark has stayed")
	}
}

func TestADamagedRunPages(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", paging+`nexus.step("ask", { approve = true, sh = "true" })`)
	s := &site{served: startServer(t, dir, "main.lua"), dir: dir}
	run := s.want(200, "POST /v1/runs?wait=true", `{"goal":"ask"}`).Run
	s.restartAfter(`UPDATE inputs SET checksum = 0; UPDATE runs SET wake = 1`)
	has(t, paged(t, s.dir, 1, "run.attention ask unresumable", run)[0], "is damaged")
	same(t, "the run that needs a person", s.only("attention&search=ask"), run)
}

// TestReleasedRunsAreFound has each filter be the first to meet the journal.
func TestReleasedRunsAreFound(t *testing.T) {
	t.Parallel()
	shown := decodeLines(t, string(unzip(t, firstCorpus.path("shown.jsonl.gz"))))
	text := func(run any, path string) string { return strings.ToLower(fmt.Sprint(find(run, path))) }
	for args, wanted := range map[string]func(run any) bool{
		"--search reserve": func(run any) bool { return strings.Contains(text(run, "steps.*.id"), "reserve") },
		"--trigger order":  func(run any) bool { return text(run, "trigger") == "[order]" },
		"--attention": func(run any) bool {
			return find(run, "waiting.*") != nil || text(run, "status") == "[interrupted]" || text(run, "rollback") == "[failed]"
		},
	} {
		dir := t.TempDir()
		firstCorpus.unpack(t, filepath.Join(dir, ".state"))
		var want []any
		for _, run := range slices.Backward(shown) {
			if wanted(run) {
				want = append(want, find(run, "run")...)
			}
		}
		if len(want) == 0 || len(want) == len(shown) {
			t.Fatalf("%s would not narrow the list", args)
		}
		for range 2 {
			output, err := nexusIn(dir, append(strings.Fields(args), "runs", "--json", "--limit", "0")...).Output()
			check(t, err)
			same(t, args, fmt.Sprint(find(decode(t, output), "*.run")), fmt.Sprint(want))
		}
	}
}
