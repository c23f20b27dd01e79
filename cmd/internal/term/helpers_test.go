package term

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

var rewrite = flag.Bool("update", false, "rewrite the golden files")

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func golden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if *rewrite {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, got, string(want))
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s\ngot %q", got, want, got)
	}
}

func contains(t *testing.T, text, part string, times int) {
	t.Helper()
	if got := strings.Count(text, part); got != times {
		t.Errorf("%q is there %d times, want %d, in:\n%s", part, got, times, text)
	}
}

// buffer may be read while a tick writes to it.
type buffer struct {
	mu   sync.Mutex
	data bytes.Buffer
}

func (b *buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.data.Write(p)
}

func (b *buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.data.String()
}

type fields = map[string]any

var epoch = time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)

// rig feeds a console events, on a clock that moves 10 ms with each.
type rig struct {
	*Console
	out *buffer
	run string
	now time.Time
}

func newRig(t testing.TB, o Options) *rig {
	out := new(buffer)
	o.Out = out
	r := &rig{Console: New(o), out: out, run: "abcdefgh", now: epoch}
	t.Cleanup(r.Close)
	return r
}

// liveRig has a window too low for a live region, so that only the permanent lines are written.
func liveRig(t testing.TB, o Options) *rig {
	r := newRig(t, o)
	r.size = func() (int, int) { return 80, 1 }
	return r
}

func (r *rig) event(name string, f fields, payload any) *bus.Event {
	for key, v := range f {
		if n, ok := v.(int); ok {
			f[key] = float64(n)
		}
	}
	r.now = r.now.Add(10 * time.Millisecond)
	return &bus.Event{Name: name, Time: r.now, Run: r.run, Fields: f, Payload: payload}
}

func (r *rig) emit(name string, f fields) { r.Observe(r.event(name, f, nil)) }

func (r *rig) start(p *plan.Plan) {
	r.emit(bus.TurnStart, nil)
	r.Observe(r.event(bus.PlanResult, nil, p))
	r.emit(bus.Status, fields{"phase": "executing"})
}

func (r *rig) step(id, status string, done, total int) {
	r.emit(bus.StepStatus, fields{"step": id, "status": status, "attempt": 1, "done": done, "total": total})
}

func (r *rig) text() string {
	r.Close()
	return r.out.String()
}

func toolStep(id, tool string, dependsOn ...string) *plan.Step {
	return &plan.Step{ID: id, Action: plan.Action{Tool: tool}, DependsOn: dependsOn}
}

func script(text string) *plan.Action { return &plan.Action{Sh: &plan.Command{Script: text}} }

func widePlan(steps int) *plan.Plan {
	p := &plan.Plan{Parallel: true}
	for i := range steps {
		p.Steps = append(p.Steps, toolStep(fmt.Sprint("s", i+1), "ping"))
	}
	return p
}
