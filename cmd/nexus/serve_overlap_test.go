package main

import (
	"testing"
)

// A run fails unless the file is there, and then waits for a person.
const overlapping = `nexus.step("a", { sh = "test -e mended" })
nexus.step("b", { depends_on = "a", approve = true, sh = "true" })
nexus.trigger("queue", { webhook = true, goal = "x" })
nexus.trigger("skip", { webhook = true, goal = "x", overlap = "skip" })
nexus.trigger("allow", { webhook = true, goal = "x", overlap = "allow" })`

func TestAResumedRunObeysOverlap(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", overlapping)
	s := &site{served: startServer(t, dir, "main.lua"), dir: dir}
	resumeOldRuns(s.served, dir, func(code int, args ...string) answer { return s.begin(args...).end(code) })
}

func TestOverlapHoldsForRunsThatWereStoredWithoutIt(t *testing.T) {
	s := newSite(t, overlapping)
	old := s.until(s.want(202, "POST /hooks/skip", "").Run, "failed").Run
	write(t, s.dir, "mended", "")
	newer := s.until(s.want(202, "POST /hooks/skip", "").Run, "waiting").Run
	s.restartAfter(`UPDATE runs SET format = 1, in_turn = 0`)
	has(t, s.begin("resume", old).end(2).Error, "may not overlap")
	s.begin("approve", newer).end(0)
	s.begin("resume", old).end(3)
}

func (c *devCluster) resumedOverlap(t *testing.T) {
	f := c.fleet(t, overlapping)
	f.worker("one")
	resumeOldRuns(f.serve(), f.dir, f.do)
}

func resumeOldRuns(s *served, dir string, do func(code int, args ...string) answer) {
	t := s.t
	// On Temporal, a trigger learns of a run's end a moment after the API does.
	fire := func(trigger, status string) (a answer) {
		eventually(func() bool { a, _ = s.try("POST", "/hooks/"+trigger, ""); return !a.Skipped })
		return s.until(a.Run, status)
	}
	old := map[string]string{}
	for _, trigger := range []string{"queue", "skip", "allow"} {
		old[trigger] = fire(trigger, "failed").Run
	}
	write(t, dir, "mended", "")
	fire("allow", "waiting")
	do(3, "resume", old["allow"])

	for _, trigger := range []string{"queue", "skip"} {
		newer := fire(trigger, "waiting").Run
		has(t, s.want(409, "POST /v1/runs/"+old[trigger]+"/resume", "").Error, "may not overlap")
		has(t, do(2, "resume", old[trigger]).Error, "may not overlap")
		s.until(old[trigger], "failed")
		do(0, "approve", newer)
		do(3, "resume", old[trigger])
	}

	same(t, "the run that a firing is skipped for", s.want(200, "POST /hooks/skip", "").Run, old["skip"])
	behind := s.want(202, "POST /hooks/queue", "").Run
	has(t, s.want(409, "POST /v1/runs/"+behind+"/resume", "").Error, "earlier runs")
	do(0, "approve", old["queue"])
	s.until(behind, "waiting")
}
