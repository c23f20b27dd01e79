package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	kills = flag.Int("kills", 15, "how many processes TestKills kills")
	seed  = flag.Uint64("seed", 1, "the seed of TestKills")
)

// TestKills kills runs of testdata/killed.lua at random moments, and carries each on to its end.
func TestKills(t *testing.T) {
	skipIfShort(t, "kills and resumes many processes")
	script, err := filepath.Abs("testdata/killed.lua")
	if err != nil {
		t.Fatal(err)
	}
	random, tally := rand.New(rand.NewPCG(*seed, 0)), map[string]int{}
	for ; tally["kills"] < *kills || tally["runs"] < 2; tally["runs"]++ {
		v := victim{T: t, dir: t.TempDir(), random: random, tally: tally, retried: map[string]int{}, skipped: map[string]bool{}, settled: map[string]int{}}
		v.live(script, []string{"complete", "fail"}[tally["runs"]%2])
	}
	t.Log(tally)
}

// victim is one run, and what its person has said and seen.
type victim struct {
	*testing.T
	dir     string
	random  *rand.Rand
	tally   map[string]int
	retried map[string]int  // By step, how many calls may be made again.
	skipped map[string]bool // By step.
	settled map[string]int  // How often each call had been made when its success was first shown.
	story   []string
}

type shown struct {
	Status, Rollback string
	Replans          int
	Ended            string
	Waiting          []struct{ Kind, Step string }
	Approvals        []struct{ Kind string }
	Steps            []struct {
		ID, Status string
		Uncertain  bool
		Items      []struct{ Status string }
	}
}

func (v *victim) require(holds bool, format string, args ...any) {
	v.Helper()
	if !holds {
		v.Fatalf("%s\ncalls: %v\n%s", fmt.Sprintf(format, args...), v.calls(), strings.Join(v.story, "\n"))
	}
}

func (v *victim) live(script, goal string) {
	var run *shown
	for run == nil || run.Ended == "" {
		v.require(len(v.story) < 1000, "the run does not end")
		if run == nil {
			v.require(len(v.calls()) == 0, "calls were made for a run that is not recorded")
			v.attack("run", script, goal)
		} else {
			v.attack(v.decide(run)...)
		}
		if run = v.show(); run != nil {
			v.checkRecord(run)
		}
	}
	v.checkEnd(run, goal)
}

// decide returns the command that a person would give next.
func (v *victim) decide(run *shown) []string {
	args, words := []string{"resume", "last"}, map[string]string{}
	for _, w := range run.Waiting {
		if w.Kind != "interrupted" {
			return []string{"approve", "last"}
		}
		if words[w.Step] == "" {
			words[w.Step] = "--retry"
			// Skipping a step that has to fail would change how the run ends.
			if w.Step != "doomed" && w.Step != "detour" && v.random.IntN(4) == 0 {
				words[w.Step], v.skipped[w.Step] = "--skip", true
			}
			args = append(args, words[w.Step], w.Step)
		}
		if v.tally[words[w.Step]]++; words[w.Step] == "--retry" {
			v.retried[w.Step]++
		}
	}
	return args
}

func (v *victim) command(args ...string) *exec.Cmd {
	cmd := exec.Command("nexus", append(args, "--json", "--state-dir", "state")...)
	cmd.Dir, cmd.Env = v.dir, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	return cmd
}

// attack runs a command, and kills it a moment after it has made a few calls, if it lasts that long.
// Counting calls spreads the kills over the run however slow the machine is.
func (v *victim) attack(args ...string) {
	calls, delay := v.random.IntN(5), time.Duration(v.random.Int64N(int64(5*time.Millisecond)))
	if calls == 0 {
		delay *= 6 // It has to start up first.
	}
	calls += len(v.log())
	var stderr bytes.Buffer
	cmd := v.command(args...)
	cmd.Stderr = &stderr
	v.require(cmd.Start() == nil, "nexus does not start")
	done := make(chan struct{})
	go func() { _ = cmd.Wait(); close(done) }()
	for deadline := time.Now().Add(patience); len(v.log()) < calls && !within(done, 200*time.Microsecond); {
		if time.Now().After(deadline) {
			v.Errorf("nexus %q hangs", args)
			break
		}
	}
	if !within(done, delay) {
		_ = cmd.Process.Kill() // It may just have ended.
	}
	<-done
	code := cmd.ProcessState.ExitCode()
	if code < 0 {
		v.tally["kills"]++
	}
	v.story = append(v.story, fmt.Sprintf("$ nexus %s: %v\n%s", strings.Join(args, " "), cmd.ProcessState, &stderr))
	v.require(!v.Failed() && slices.Contains([]int{-1, 0, 1, 3}, code) && !strings.Contains(stderr.String(), "nexus: "), "the command went wrong")
}

func within(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

// show returns nil if no run has been recorded.
func (v *victim) show() (run *shown) {
	out, err := v.command("show", "last").Output()
	if bytes.Contains(out, []byte("no such run")) {
		v.tally["kills before the first record"]++
		return nil
	}
	v.story = append(v.story, string(out))
	v.require(err == nil && json.Unmarshal(out, &run) == nil, "show failed: %v", err)
	return run
}

func (v *victim) log() []string {
	text, err := os.ReadFile(filepath.Join(v.dir, "log"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		v.Fatal(err)
	}
	return slices.Collect(strings.Lines(string(text)))
}

func (v *victim) calls() map[string]int {
	counts := map[string]int{}
	for _, line := range v.log() {
		counts[strings.TrimSpace(line)]++
	}
	return counts
}

// checkRecord wants the journal to be no further than the log, to be behind it by calls in flight
// only, and never to go back.
func (v *victim) checkRecord(run *shown) {
	calls, status, succeeded := v.calls(), map[string]string{}, map[string]bool{}
	done := func(status string) bool { return status == "completed" || status == "compensated" }
	for _, s := range run.Steps {
		status[s.ID] = s.Status
		if s.ID != "items" && done(s.Status) && !v.skipped[s.ID] {
			succeeded[s.ID+" do"] = true
		}
		for i, item := range s.Items {
			succeeded[fmt.Sprint(s.ID, " do", i+1)] = done(item.Status) && !v.skipped[s.ID]
		}
	}
	for call, count := range calls {
		step, _, _ := strings.Cut(call, " ")
		v.require(status[step] != "" && status[step] != "pending", "%q was called, and its start is not recorded", call)
		if then, ok := v.settled[call]; ok {
			v.require(succeeded[call] || v.skipped[step], "the success of %q has been lost", call)
			v.require(count == then, "%q was called again after its success", call)
		}
	}
	for call := range succeeded {
		if succeeded[call] {
			v.require(calls[call] > 0, "%q is recorded, and was never called", call)
			v.settled[call] = calls[call]
		}
	}
	if calls["asked do"] > 0 {
		v.require(slices.ContainsFunc(run.Approvals, func(a struct{ Kind string }) bool { return a.Kind == "tool" }), "the approval is not recorded")
	}
}

// checkEnd wants the calls of a run that was never killed, give or take those that the person decided about.
func (v *victim) checkEnd(run *shown, goal string) {
	want := map[string]int{
		"first do": 1, "command do": 1, "safe do": 1, "items do1": 1, "items do2": 1, "items do3": 1,
		"flaky do": 3, "asked do": 1, "doomed do": 1, "detour do": 1, "last do": 1,
	}
	status, rollback := "completed", ""
	if goal == "fail" {
		status, rollback = "failed", "done"
		maps.Copy(want, map[string]int{"first undo": 1, "command undo": 1, "items undo1": 1, "items undo2": 1, "items undo3": 1, "asked undo": 1})
	}
	v.require(run.Status == status && run.Rollback == rollback && run.Replans == 1, "it should have %s after one replan", status)
	calls := v.calls()
	for call := range want {
		step, _, _ := strings.Cut(call, " ")
		v.require(calls[call] > 0 || v.skipped[step], "%q was never called", call)
	}
	for call, count := range calls {
		v.require(want[call] > 0, "%q should not have been called", call)
		step, _, _ := strings.Cut(call, " ")
		if repeats := max(count-want[call], 0); step == "safe" {
			v.tally["idempotent repeats"] += repeats
		} else {
			v.tally["repeats on request"] += repeats
			v.retried[step] -= repeats
			v.require(v.retried[step] >= 0, "%q was repeated without a person's word", call)
		}
	}
	v.tally[status]++
}
