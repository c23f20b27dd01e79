package trigger

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// inbox is a trigger over many old files, which is polled by hand and on the real clock.
type inbox struct {
	testing.TB
	Submitter
	dir     string
	trigger *activeTrigger
	refusal error
	fired   []string
}

func newInbox(tb testing.TB, files int) *inbox {
	in := &inbox{TB: tb, dir: tb.TempDir()}
	for i := range files {
		in.write(strconv.Itoa(i)+".csv", "")
	}
	script, err := luaapi.Load(tb.Context(), in.write("main.lua", `nexus.trigger("t", { files = "*.csv" })`), luaapi.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	runner := &Runner{Service: in, Acquire: func() (*luaapi.Script, func()) { return script, func() {} }, Warn: func(string) {}}
	in.trigger = &activeTrigger{Trigger: script.Triggers()[0], runner: runner, script: script, source: newFileSource(false)}
	in.trigger.Settle = 0
	in.poll()
	tb.Cleanup(in.trigger.source.close)
	if in.poll(); len(in.fired) != files {
		tb.Fatalf("%d of %d files fired", len(in.fired), files)
	}
	in.fired = nil
	return in
}

func (in *inbox) Submit(_ context.Context, _ *runtime.Generation, intent plan.Intent, _ runtime.Firing) (runtime.Receipt, error) {
	if in.refusal == nil {
		in.fired = append(in.fired, filepath.Base(intent.Context["path"].(string)))
	}
	return runtime.Receipt{}, in.refusal
}

func (in *inbox) write(name, text string) string {
	path := filepath.Join(in.dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		in.Fatal(err)
	}
	return path
}

func (in *inbox) poll() { in.trigger.source.poll(in.Context(), in.trigger) }

func TestManyFiles(t *testing.T) {
	in := newInbox(t, 2500)
	fires := func(want ...string) {
		t.Helper()
		for range 6 { // That is two rounds of the known files, and too few for a whole scan to be due.
			in.poll()
		}
		if !slices.Equal(in.fired, want) {
			t.Errorf("got %q, want %q", in.fired, want)
		}
		in.fired = nil
	}
	fires()

	// A change by way of another folder gives no event.
	other := filepath.Join(t.TempDir(), "other")
	if err := errors.Join(os.Link(filepath.Join(in.dir, "8.csv"), other), os.Truncate(other, 1)); err != nil {
		t.Fatal(err)
	}
	fires("8.csv")
	in.write("new.csv", "")
	fires("new.csv")

	in.refusal = runtime.ErrBusy
	gone := in.write("gone.csv", "")
	fires()
	if in.refusal = os.Remove(gone); in.refusal != nil {
		t.Fatal(in.refusal)
	}
	fires()
}

// BenchmarkIdleFiles reports the share of a core that two polls a second take. One operation is
// ten minutes' polls, which include a whole scan.
func BenchmarkIdleFiles(b *testing.B) {
	in := newInbox(b, 100_000)
	before := cpuTime(b)
	for b.Loop() {
		for range 1200 {
			in.poll()
		}
	}
	b.ReportMetric(100*(cpuTime(b)-before).Minutes()/float64(10*b.N), "%core")
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
