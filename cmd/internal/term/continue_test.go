package term

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

func TestOnward(t *testing.T) {
	ask := plan.Wait{ID: "q1", Kind: plan.WaitTool, Step: "ship", Question: "Ship?"}
	interrupted := plan.Wait{ID: "q2", Kind: plan.WaitInterrupted, Step: "ann's db", Question: "Retry or skip?"}
	r := liveRig(t, Options{Command: Command{Flags: " --state-dir '/a folder with a name so long that it does not fit'"}})
	for _, result := range []plan.Result{
		{Status: plan.Waiting, Waiting: []plan.Wait{ask}},
		{Status: plan.Waiting, Waiting: []plan.Wait{ask, interrupted, interrupted}},
		{Status: plan.Interrupted},
		{Status: plan.Failed},
		{Status: plan.Cancelled, Rollback: plan.RollbackFailed},
		{Status: plan.Running, Waiting: []plan.Wait{ask}},
	} {
		result.Run, result.Resumable = r.run, true
		r.Observe(r.event(bus.TurnEnd, nil, &result))
	}
	golden(t, "onward", r.text())
}

func TestShellWord(t *testing.T) {
	for text, want := range map[string]string{"/db-1.a": "/db-1.a", "検査": "検査", "": "''", "=a": "'=a'", "a $b": "'a $b'", "a\n'": `$'a\012\047'`} {
		equal(t, ShellWord(text), want)
	}
}

func TestResumedRun(t *testing.T) {
	r := liveRig(t, Options{})
	shows := func(want string) {
		t.Helper()
		contains(t, strings.Join(r.frame(style{columns: 80}, 24), "\n"), want, 1)
	}
	r.emit(bus.TurnStart, nil)
	r.emit(bus.Status, fields{"phase": "executing"})
	shows("Resuming")
	r.step("migrate", "interrupted", 2, 5)
	shows("2/5 steps")
	r.emit(bus.StepStatus, fields{"step": "db", "status": "completed", "kept": true})
	equal(t, r.text(), "Resuming run abcdefgh\n  ! migrate           interrupted\n  ✓ db                done earlier\n")
}
