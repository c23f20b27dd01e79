package perform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/memory"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
)

// Run is what effects know of the run that they belong to.
type Run struct {
	ID       string
	Goal     string
	Dir      string // Where commands run.
	TempDir  string // Made when it is first asked for.
	Context  tool.Values
	Recorder Recorder // Nil outside a run.
	Depth    int      // How deep it is nested, if the context does not say.
	Preview  bool     // It is only planned, and must change nothing.

	// YesBy, if set, has said --yes for this turn, which approves what no handler answers.
	YesBy string

	// Hurry, if set, is closed once the run's stopped commands cannot be given a long kill_after.
	Hurry <-chan struct{}

	// Logs, if set, stores what the run prints.
	Logs steplog.Store

	// Witness, if set, hears the events that a [Teller] would not tell, masked.
	Witness func(*bus.Event)

	// Tracer, if set, gets the spans of calls. Each is within the span of the context that it is performed in.
	Tracer *tracing.Tracer

	// BeforeStart, if set, is called before each call and command. It may end their context.
	BeforeStart func()

	// Interfere, if set, stands between the calls of steps and their attempts.
	Interfere Interferer

	publishing sync.Mutex      // Observers hear one event of a run at a time.
	account    *memory.Account // Nil unless this process keeps its outputs.
	said       messageSet
}

// Recorder is the part of a run's state that its functions add to.
type Recorder interface {
	Usage() model.Usage
	Tell(planexec.Fact)
}

// mayStart returns why a call or a command must not start now, or nil.
func mayStart(ctx context.Context) error {
	if before := scopeOf(ctx).run.BeforeStart; before != nil {
		before()
	}
	return context.Cause(ctx)
}

func (r *Run) usage() model.Usage {
	if r.Recorder == nil {
		return model.Usage{}
	}
	return r.Recorder.Usage()
}

func (r *Run) tell(fact planexec.Fact) {
	if r.Recorder != nil {
		r.Recorder.Tell(fact)
	}
}

// scope is where in a run some code is executing. It travels in the context.
type scope struct {
	run        *Run
	call       *planexec.Call // Nil outside a step.
	nested     *sync.RWMutex  // Read-locked by each run that the call waits for.
	commands   *commandCount  // Nil outside guarded work.
	starter    *starter       // Nil outside the function of a recorded call.
	log        *taskLog       // Nil where nothing is stored.
	skills     *newSkills     // Nil outside a sub-agent that a function has called.
	lookups    *lookups       // Nil unless a plan is being made.
	depth      int
	planning   bool
	awaiting   bool
	publishing bool // An observer of this run is further up the stack.
}

type scopeKey struct{}

func scopeOf(ctx context.Context) scope {
	if s, ok := ctx.Value(scopeKey{}).(scope); ok {
		return s
	}
	return scope{run: &Run{Context: tool.MapValues(nil)}}
}

func (s scope) into(ctx context.Context) context.Context {
	return context.WithValue(ctx, scopeKey{}, s)
}

// WithRun returns the context for a run's effects.
func WithRun(ctx context.Context, run *Run) context.Context {
	return scope{run: run, depth: max(run.Depth, Depth(ctx))}.into(ctx)
}

// Outside returns a context that belongs to no run, and is nested in nothing.
func Outside(ctx context.Context) context.Context { return context.WithValue(ctx, scopeKey{}, nil) }

// Depth returns how deep in calls, emits and runs ctx is.
func Depth(ctx context.Context) int { return scopeOf(ctx).depth }

// RunID returns the id of the run that ctx belongs to, or "".
func RunID(ctx context.Context) string { return scopeOf(ctx).run.ID }

// Folder returns where the work that ctx belongs to is done, or "" for the process's folder.
func (p *Performer) Folder(ctx context.Context) string { return cmp.Or(scopeOf(ctx).run.Dir, p.Dir) }

// Path resolves a relative path against the run's folder. It does not clean the path, since the
// meaning of .. depends on links.
func (p *Performer) Path(ctx context.Context, path string) string {
	if dir := p.Folder(ctx); dir != "" && !filepath.IsAbs(path) {
		return strings.TrimSuffix(dir, "/") + "/" + path
	}
	return path
}

// TempDir returns the run's own folder, or "" if there is no run.
func TempDir(ctx context.Context) (string, error) {
	dir := scopeOf(ctx).run.TempDir
	if dir == "" {
		return "", nil
	}
	return dir, os.MkdirAll(dir, 0o700)
}

// Nest returns the context for a call, an emit or a run that is made from within another.
func Nest(ctx context.Context) (context.Context, error) {
	s := scopeOf(ctx)
	if s.depth++; s.depth > maxNesting {
		return nil, tool.Mark(fmt.Errorf("calls, emits and runs are nested past the limit of %d", maxNesting), tool.ErrPermanent)
	}
	return s.into(ctx), nil
}

// Await returns the context for a run that its starter waits for. Until release, that keeps the call
// that ctx belongs to from ending, even after its grace, so the inner run rolls back before the outer.
func Await(ctx context.Context) (_ context.Context, release func()) {
	s := scopeOf(ctx)
	if s.awaiting = true; s.nested == nil {
		return s.into(ctx), func() {}
	}
	s.nested.RLock()
	return s.into(ctx), s.nested.RUnlock
}

// Awaited reports whether ctx has come from Await.
func Awaited(ctx context.Context) bool { return scopeOf(ctx).awaiting }

// maxNesting is how deep tool calls, emits and runs may be nested in one another.
const maxNesting = 32

// errAborted ends work that has cancelled its own run.
var errAborted = errors.New("it cancelled the run")

// Abort cancels the run that ctx belongs to, and returns the error to end with. Outside a run, it returns nil.
func Abort(ctx context.Context, reason string) error {
	run := scopeOf(ctx).run
	if run.tell(&planexec.Cancelled{Reason: reason, By: "the script"}); run.Recorder == nil {
		return nil
	}
	return errAborted
}
