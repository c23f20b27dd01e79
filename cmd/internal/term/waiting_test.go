package term

import (
	"context"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

const inAnHour = "2030-01-02T04:04:05.000Z"

func TestAPollTakesFewLines(t *testing.T) {
	r := newRig(t, Options{})
	r.start(&plan.Plan{Steps: []*plan.Step{{ID: "ci", Action: *script("check"), Poll: &plan.Poll{Every: time.Second}}}})
	for try := 1; try <= 2000; try++ {
		r.emit(bus.StepStatus, fields{"step": "ci", "status": "running", "attempt": try})
		r.emit(bus.StepOutput, fields{"step": "ci", "text": only(try > 500, "still ") + "queued\n"})
		r.emit(bus.StepWait, fields{"step": "ci", "kind": "poll", "next": inAnHour})
	}
	r.emit(bus.StepRetry, fields{"step": "ci", "attempt": 2001, "attempts": 2003, "error": "down"})
	r.emit(bus.StepStatus, fields{"step": "ci", "status": "completed", "attempt": 2002})
	for part, times := range map[string]int{"not ready": 4, "queued": 2, "attempt 1 of 3 failed": 1, "2002 tries": 1} {
		contains(t, r.text(), part, times)
	}
}

func (r *rig) waitingItems(n int) {
	r.start(widePlan(1))
	r.step("s1", "running", 0, 1)
	for i := 1; i <= n; i++ {
		r.emit(bus.StepItem, fields{"step": "s1", "index": i, "item": "web", "status": "running", "total": n})
		r.emit(bus.StepWait, fields{"step": "s1", "index": i, "kind": "signal", "signal": "up\u202e", "expires": inAnHour})
	}
}

func TestWaitingItemsAreCounted(t *testing.T) {
	plain, live := newRig(t, Options{}), liveRig(t, Options{})
	plain.waitingItems(1000)
	contains(t, plain.text(), "◷", fewWaits+1)
	live.waitingItems(1000)
	equal(t, strings.Join(live.frame(style{columns: 100}, 24), "\n"), `  ◷ s1       0/1000 items · 1000 waiting · #1 waits for signal "up\u202e" until 04:04:05
  ────────────────────  0/1 steps · waiting`)
}

func TestNothingTicksWhileARunOnlyWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := liveRig(t, Options{})
		ticks := func() bool {
			time.Sleep(time.Second)
			r.mu.Lock()
			defer r.mu.Unlock()
			return r.timer != nil
		}
		r.waitingItems(2)
		replied(t, ticks(), false)
		r.step("s2", "running", 0, 2)
		replied(t, ticks(), true)
	})
}

func (r *rig) askRequest() *bus.Event {
	return r.event(bus.StepAskRequest, fields{"step": "size", "kind": "ask", "question": "How\x1b[2K large?", "returns": fields{
		"gb":     fields{"type": "integer", "max": 100.0, "description": "The disk"},
		"region": fields{"type": "string", "enum": []any{"eu", "us"}, "default": "eu"},
		"ssd":    "boolean", "tags": "object?", "zones": "integer[]",
	}}, nil)
}

func TestFormAsksAgainAfterAWrongValue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, lines := promptRig(t, Options{})
		reply := r.ask(t.Context(), r.askRequest())
		for _, line := range []string{"", "500", "50", "mars", "", "y", "{", "", "1, 2"} {
			lines <- line
			synctest.Wait()
		}
		want := plan.Reply{By: User(), Values: fields{"gb": 50.0, "ssd": true, "zones": []any{1.0, 2.0}}}
		if !reflect.DeepEqual(reply(), want) {
			t.Errorf("the reply is %v, want %v", reply(), want)
		}
		golden(t, "form", r.text())
	})
}

func TestFormShowsHowToWriteATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, lines := promptRig(t, Options{})
		reply := r.ask(t.Context(), r.event(bus.StepAskRequest, fields{"step": "size", "kind": "ask", "returns": fields{"at": "time", "days": "date[]"}}, nil))
		for _, line := range []string{"2026-07-01 9:00", "2026-07-01 9:00z", "2026-7-1, 2026-7-2"} {
			lines <- line
			synctest.Wait()
		}
		want := plan.Reply{By: User(), Values: fields{"at": "2026-07-01T09:00:00Z", "days": []any{"2026-07-01", "2026-07-02"}}}
		if !reflect.DeepEqual(reply(), want) {
			t.Errorf("the reply is %v, want %v", reply(), want)
		}
		for _, part := range []string{"at: time · as in 2026-03-29 14:30+02:00", "days: date[] · as in 2026-03-29", "Z for UTC"} {
			contains(t, r.text(), part, 1)
		}
	})
}

func TestFormIsRefusedOrWithdrawn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, lines := promptRig(t, Options{})
		reply := r.ask(t.Context(), r.askRequest())
		lines <- "/reject no budget"
		replied(t, reply(), plan.Decision{By: User(), Reason: "no budget"})

		ctx, withdraw := context.WithCancel(t.Context())
		reply = r.ask(ctx, r.askRequest())
		lines <- "50"
		synctest.Wait()
		r.step("size", "skipped", 1, 1)
		withdraw()
		replied(t, reply(), nil)
		contains(t, r.text(), "? region: \n  – size  skipped\n", 1)
	})
}

func TestTimelineTellsWaitsFromWork(t *testing.T) {
	at := func(seconds int) time.Time { return epoch.Add(time.Duration(seconds) * time.Second) }
	step := func(s *plan.Step, status plan.Status, from int, to time.Time) plan.StepResult {
		return plan.StepResult{ID: s.ID, Step: s, Status: status, Attempts: 1, Started: at(from), Ended: to}
	}
	var out strings.Builder
	NewPrinter(&out, nil).Run(&plan.Result{
		Run: "abcdefgh", Status: plan.Waiting, Resumable: true, Started: epoch,
		Steps: []plan.StepResult{
			step(toolStep("canary", "deploy"), plan.Completed, 0, at(10)),
			step(&plan.Step{ID: "soak", Await: &plan.Await{Sleep: "1h"}}, plan.Completed, 10, at(3610)),
			step(toolStep("rest", "deploy"), plan.Completed, 3610, at(3630)),
			step(&plan.Step{ID: "seen", Await: &plan.Await{Signal: "it's up"}}, plan.Running, 3630, time.Time{}),
		},
		Waiting: []plan.Wait{{Kind: plan.WaitSignal, Step: "seen", Signal: "it's up"}},
	}, false, at(4000))
	golden(t, "show-waits", out.String())
}

func TestAModelsQuestionSaysWhoseItIsAndEndsWithItsCall(t *testing.T) {
	call := fields{"step": "s1", "origin": "model", "tool": "ask_user", "agent": "clerk", "kind": "ask"}
	r := liveRig(t, Options{})
	r.start(widePlan(1))
	r.step("s1", "running", 0, 1)
	r.emit(bus.StepAskRequest, call)
	contains(t, strings.Join(r.frame(style{columns: 100}, 24), "\n"), "waits for a reply", 1)
	r.emit(bus.ToolResult, call)
	contains(t, strings.Join(r.frame(style{columns: 100}, 24), "\n"), "clerk: thinking", 1)
	contains(t, r.render(event{r.event(bus.StepAskRequest, call, nil)}, (*update).formHeading), "asked by sub-agent clerk", 1)
}
