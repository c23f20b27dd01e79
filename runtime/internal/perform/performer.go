// Package perform carries out the state machine's effects against a loaded script.
// It is the one path to tools, so no caller can skip the gates.
package perform

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
	"github.com/nexus/nexus/runtime/world"
)

// maxNesting is how deep tool calls, emits and runs may be nested in one another.
const maxNesting = 32

// grace is how long work has to stop before it is left behind: longer than a command can take.
var grace = 3 * time.Second

// Performer carries out effects. It keeps nothing about any run.
type Performer struct {
	Bus      *bus.Bus
	Registry *registry.Registry
	Secrets  *secret.Set
	Models   *model.Setup
	World    world.World
}

// Run is what effects know of the run that they belong to.
type Run struct {
	ID      string
	Goal    string
	Dir     string // Where commands run.
	TempDir string // Made when it is first asked for.
	Context tool.Values
	Ledger  Ledger // Nil outside a run.
	Depth   int    // How deep it is nested, if the context does not say.

	// Witness, if set, hears the events that a [Teller] would not tell, masked.
	Witness func(*bus.Event)

	publishing sync.Mutex // Observers hear one event of a run at a time.
}

// Ledger is the part of a run's state that its functions add to.
type Ledger interface {
	Usage() model.Usage
	Tell(planexec.Fact)
}

func (r *Run) usage() model.Usage {
	if r.Ledger == nil {
		return model.Usage{}
	}
	return r.Ledger.Usage()
}

func (r *Run) tell(fact planexec.Fact) {
	if r.Ledger != nil {
		r.Ledger.Tell(fact)
	}
}

// scope is where in a run some code is executing. It travels in the context.
type scope struct {
	run        *Run
	call       *planexec.Call // Nil outside a step.
	nested     *sync.RWMutex  // Read-locked by each run that the call waits for.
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

// Depth returns how deep in calls, emits and runs ctx is.
func Depth(ctx context.Context) int { return scopeOf(ctx).depth }

// RunID returns the id of the run that ctx belongs to, or "".
func RunID(ctx context.Context) string { return scopeOf(ctx).run.ID }

// Dir returns the folder of the run that ctx belongs to, or "".
func Dir(ctx context.Context) string { return scopeOf(ctx).run.Dir }

// Path resolves a relative path against the run's folder. It does not clean the path, since the
// meaning of .. depends on links.
func Path(ctx context.Context, path string) string {
	if dir := scopeOf(ctx).run.Dir; dir != "" && !filepath.IsAbs(path) {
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

// Perform carries out an effect that has an answer, other than Sleep. It returns soon after ctx
// ends, whatever the script does.
func (p *Performer) Perform(ctx context.Context, op planexec.Op) planexec.Fact {
	switch op := op.(type) {
	case *planexec.Plan:
		return p.Plan(ctx, op, nil)
	case *planexec.Test:
		return p.test(ctx, op)
	case *planexec.Screen:
		return p.screen(ctx, &op.Call)
	case *planexec.Ask:
		return p.ask(ctx, op.Request, &op.Event)
	case *planexec.Complete:
		return p.complete(ctx, op)
	case *planexec.Invoke:
		return p.invoke(ctx, &op.Call)
	}
	panic(fmt.Sprintf("perform: a driver keeps %T to itself", op))
}

// Quick reports whether performing op runs none of the script, so that it needs no goroutine.
func (p *Performer) Quick(op planexec.Op) bool {
	screen, ok := op.(*planexec.Screen)
	return ok && screen.Origin != planexec.FromModel && (screen.Action.Sh != nil || p.known(screen.Action.Tool)) && !p.gated(bus.BeforeToolInvoke)
}

func (p *Performer) known(name string) bool {
	_, err := p.Registry.Tool(name)
	return err == nil
}

// tool returns the named tool, asking its source if need be, as after a resume.
func (p *Performer) tool(ctx context.Context, name string) (*tool.Tool, error) {
	if err := p.Registry.Discover(ctx, name); err != nil {
		return nil, err
	}
	t, err := p.Registry.Tool(name)
	if err != nil {
		return nil, tool.Mark(err, tool.ErrPermanent)
	}
	return t, nil
}

func (p *Performer) test(ctx context.Context, op *planexec.Test) *planexec.Tested {
	predicate, values := p.Registry.Predicate(op.Predicate), scopeOf(ctx).run.Context
	holds, err := guard(ctx, 0, func(ctx context.Context) (bool, error) { return predicate(ctx, values) })
	return &planexec.Tested{True: holds, Error: message(err)}
}

func message(err error) string {
	if err == nil {
		return ""
	}
	if text := err.Error(); text != "" {
		return text
	}
	return "an error with no message"
}

// ErrAborted ends work that has cancelled its own run.
var ErrAborted = errors.New("it cancelled the run")

// Abort cancels the run that ctx belongs to, and returns ErrAborted. Outside a run, it returns nil.
func Abort(ctx context.Context, reason string) error {
	run := scopeOf(ctx).run
	if run.tell(&planexec.Cancelled{Reason: reason}); run.Ledger == nil {
		return nil
	}
	return ErrAborted
}

// stopped is the error of work whose context ended. It matches the context's cause.
type stopped struct{ error }

func (s stopped) Unwrap() error { return s.error }

// guard runs work with a timeout, if that is positive. A panic is an error. So is a result that
// comes after the context has ended, and work that ignores its context is left behind.
func guard[T any](ctx context.Context, timeout time.Duration, work func(context.Context) (T, error)) (T, error) {
	if ctx.Err() != nil {
		return *new(T), stopped{context.Cause(ctx)}
	}
	ctx, cancel := value.Timeout(timeout).Start(ctx)
	defer cancel()
	type outcome struct {
		result T
		err    error
		late   bool
	}
	done := make(chan outcome, 1)
	go func() {
		GrowStack()
		o := outcome{err: errors.New("its goroutine exited")}
		defer func() {
			if r := recover(); r != nil {
				o.err = fmt.Errorf("panic: %v", r)
			}
			o.late = ctx.Err() != nil
			done <- o
		}()
		o.result, o.err = work(ctx)
	}()

	o := outcome{late: true}
	select {
	case o = <-done:
	case <-ctx.Done():
		select {
		case o = <-done:
		case <-time.After(grace):
		}
	}
	if !o.late {
		return o.result, o.err
	}
	if cause := context.Cause(ctx); !errors.Is(o.err, cause) {
		o.err = cause // Otherwise the work's own error also says where it was.
	}
	return *new(T), stopped{o.err}
}
