package term

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/bus"
)

func (r *rig) frame(s style, height int) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return frame(s, height, r.runs, epoch.Add(2*time.Second))
}

func busyRig(t *testing.T) *rig {
	r := liveRig(t, Options{})
	r.start(widePlan(4))
	for _, id := range []string{"s1", "s2", "s3"} {
		r.step(id, "running", 1, 4)
	}
	r.emit(bus.StepOutput, fields{"step": "s1", "text": "first\n\x1b[32m" + strings.Repeat("日本語", 20) + "\n\n"})
	r.emit(bus.StepRetry, fields{"step": "s3", "attempt": 1, "attempts": 3})
	r.emit(bus.StepItem, fields{"step": "s2", "index": 5, "item": "web-5", "status": "failed", "done": 5, "total": 9})
	r.emit(bus.StepItem, fields{"step": "s2", "index": 6, "item": "web-6", "status": "running", "done": 5, "total": 9})
	return r
}

func TestFrame(t *testing.T) {
	r := busyRig(t)
	equal(t, strings.Join(r.frame(style{columns: 50}, 24), "\n"), `  ⠏ s1    1.9s   日本語日本語日本語日本語日本語…
  ⠏ s2    1.9s   5/9 items · 1 failed
  ⠏ s2#6  1.9s   web-6
  ⠏ s3    1.9s   attempt 2 of 3
  ━━━━────────  1/4 steps · 1.9s`)
	equal(t, strings.Join(r.frame(style{columns: 24}, 5), "\n"), `  ⠏ s1    1.9s   日本…
  … 3 more running
  ━━────  1/4 steps · …`)
}

func TestFrameNamesThePhase(t *testing.T) {
	r := liveRig(t, Options{})
	shows := func(want string) {
		t.Helper()
		equal(t, strings.Join(r.frame(style{columns: 80}, 24), "\n"), "  ⠏ "+want+" · 1.9s")
	}
	r.emit(bus.TurnStart, nil)
	shows("Planning")
	r.Observe(r.event(bus.PlanApprovalRequest, nil, widePlan(1)))
	shows("Waiting for approval")
	r.step("s1", "failed", 1, 1)
	r.emit(bus.Status, fields{"phase": "planning"})
	shows("Replanning")
	r.emit(bus.Status, fields{"phase": "compensating"})
	r.emit(bus.StepUndo, fields{"step": "s1", "status": "completed"})
	shows("Rolling back · 1 undone")
}

func TestFrameFitsAnyWindow(t *testing.T) {
	r := busyRig(t)
	for runs := range 8 {
		for height := 1; height <= 30; height++ {
			for _, columns := range []int{1, 2, 17, 80} {
				rows := r.frame(style{color: true, columns: columns}, height)
				if len(rows) >= height || len(rows) == 0 && height > 1 {
					t.Fatalf("%d rows in a window of %d", len(rows), height)
				}
				for _, row := range rows {
					if width(row) > columns {
						t.Fatalf("%q is wider than %d", row, columns)
					}
				}
			}
		}
		r.run = fmt.Sprint("run", runs)
		r.start(widePlan(2))
		r.step("s1", "running", 0, 2)
	}
}

func TestScreenKeepsTheRegionBelowAnOpenLine(t *testing.T) {
	var out strings.Builder
	s := screen{out: &out}
	_, _ = s.pass(&out, []byte("half"))
	s.show([]string{"a", "b"})
	s.show([]string{"a", "b"})
	_, _ = s.pass(&out, []byte(" done\n"))
	s.show([]string{"c"})
	s.write("line\n")
	s.flush()
	names := strings.NewReplacer(saveCursor, "<save>", restoreCursor, "<restore>", indexDown, "↓", cursorDown, "<down>",
		eraseLine, "<erase line>", eraseBelow, "<erase below>", wrapOff, "", wrapOn, "", "\x1b[", "↑", "A", "", "\r", "")
	equal(t, names.Replace(out.String()), `half↓↓↑2<save>
a
b<restore><save><down><erase below><restore> done
↓↑1<save>
c<restore><erase line><save><down><erase below><restore>line
`)
}
