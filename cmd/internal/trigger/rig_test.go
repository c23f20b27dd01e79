package trigger

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// rig is a script's folder and a service in memory, on a clock that starts at 2000-01-01T00:00:00Z.
type rig struct {
	t      *testing.T
	dir    string
	script atomic.Pointer[luaapi.Script]
	skew   atomic.Int64
	held   atomic.Int64

	sync.Mutex
	marks    map[string]time.Time
	keys     map[string]bool
	refusal  error
	inTheWay string // A run that has not ended.
	onRun    func()
	submits  int
	runs     []string
	warnings []string
}

func withRig(t *testing.T, name string, test func(r *rig)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			test(&rig{t: t, dir: filepath.Join(t.TempDir(), `a[1]{b}\*\`), marks: map[string]time.Time{}, keys: map[string]bool{}})
		})
	})
}

func (r *rig) Submit(_ context.Context, _ *runtime.Generation, intent plan.Intent, f runtime.Firing) (runtime.Receipt, error) {
	r.Lock()
	defer r.Unlock()
	if r.submits++; r.refusal != nil {
		return runtime.Receipt{}, r.refusal
	}
	if f.Time.After(r.marks[f.Series]) {
		r.marks[f.Series] = f.Time
	}
	if r.keys[f.Key] {
		return runtime.Receipt{Repeat: true}, nil
	} else if r.inTheWay != "" && f.Overlap == runtime.OverlapSkip {
		return runtime.Receipt{Skipped: true, Run: r.inTheWay}, nil
	}
	what, isFile := intent.Context["path"].(string)
	if what = strings.TrimPrefix(what, r.dir+"/"); !isFile {
		what = strings.TrimPrefix(intent.Context["trigger"].(map[string]any)["time"].(string), "2000-01-01T")
	}
	r.keys[f.Key], r.runs = true, append(r.runs, intent.Goal+what)
	if r.onRun != nil {
		r.onRun()
	}
	return runtime.Receipt{}, nil
}

func (r *rig) Since(series string) (time.Time, error) {
	r.Lock()
	defer r.Unlock()
	if r.marks[series].IsZero() {
		r.marks[series] = time.Now().Add(time.Duration(r.skew.Load()))
	}
	return r.marks[series], nil
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) write(name, text string) string {
	path := filepath.Join(r.dir, name)
	r.must(os.MkdirAll(filepath.Dir(path), 0o700))
	r.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// load makes the current script one whose trigger has these fields.
func (r *rig) load(fields string) *luaapi.Script {
	script, err := luaapi.Load(r.t.Context(), r.write("main.lua", `nexus.trigger("t", {`+fields+`})`), luaapi.Options{})
	r.must(err)
	r.script.Store(script)
	return script
}

func (r *rig) start() (stop func()) {
	ctx, cancel := context.WithCancel(r.t.Context())
	runner := &Runner{
		Service: r,
		Acquire: func() (*luaapi.Script, func()) { r.held.Add(1); return r.script.Load(), func() { r.held.Add(-1) } },
		Warn:    func(message string) { r.set(func() { r.warnings = append(r.warnings, message) }) },
		skew:    func() time.Duration { return time.Duration(r.skew.Load()) },
	}
	var running sync.WaitGroup
	running.Go(func() { runner.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	r.t.Cleanup(stop)
	synctest.Wait()
	return stop
}

func (r *rig) set(change func()) {
	r.Lock()
	defer r.Unlock()
	change()
}

// after lets time pass, and wants exactly these runs to have started since it was last called.
func (r *rig) after(d time.Duration, want string) {
	r.t.Helper()
	time.Sleep(d)
	synctest.Wait()
	r.Lock()
	defer r.Unlock()
	if got := strings.Join(r.runs, " "); got != want {
		r.t.Errorf("at %s: got %q, want %q", time.Now().UTC().Format(time.StampMilli), got, want)
	}
	if r.runs = nil; r.held.Load() != 0 {
		r.t.Error("a script is held between polls")
	}
}

func (r *rig) warned(times int, of string) {
	r.t.Helper()
	r.Lock()
	defer r.Unlock()
	if len(r.warnings) != times || strings.Count(strings.Join(r.warnings, "\n"), of) != times {
		r.t.Errorf("got the warnings %q, want %d of %q", r.warnings, times, of)
	}
}

func (r *rig) submitted(want int) {
	r.t.Helper()
	r.Lock()
	defer r.Unlock()
	if r.submits != want {
		r.t.Errorf("got %d submits, want %d", r.submits, want)
	}
}
