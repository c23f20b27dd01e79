package planexec_test

import (
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// workRule keeps the outside world's own record of what was done to it. Nothing is done twice,
// keys stand for one piece of work, and undoing is complete, in order and one at a time.
type workRule struct {
	*view
	byKey   map[string]*deed
	byArgs  map[string]*deed // The latest with each step, tool and arguments.
	byName  map[string]*deed // The latest of each call.
	clock   int
	undoing *deed
	failed  bool // A compensation did.
}

// deed is what has been done under one key.
type deed struct {
	key, step       string
	ended           int
	tries           int // How many have said "not yet".
	done, uncertain bool
	owed            bool // A rollback has yet to try undoing it.
	undone          bool
	doubted         bool // An earlier plan has left it uncertain.
}

func newWorkRule(v *view) *workRule {
	return &workRule{view: v, byKey: map[string]*deed{}, byArgs: map[string]*deed{}, byName: map[string]*deed{}}
}

func (r *workRule) input(x exchange) {
	returned, ok := x.Fact.(*planexec.Returned)
	if !ok {
		return
	}
	c, failure := x.answered.Op.(*planexec.Invoke), returned.Failure
	if c.Origin == planexec.FromCompensation || failure == planexec.Unstarted && c.Attempt == 1 {
		return
	}
	key, _, _ := strings.Cut(c.Key, "-t")
	d, s := r.byKey[key], r.steps[c.Step]
	if x.saysNotYet() {
		d.tries++
		d.uncertain, d.owed = d.doubted, d.doubted && d.owed || s.Compensate != nil && s.CompensateFailed
		r.end(d)
		return
	}
	d.done = failure == "" || failure == planexec.Withheld
	d.uncertain = !d.done && (d.uncertain || failure == planexec.Unsure || failure == planexec.Stopped)
	d.owed = d.owed || s.Compensate != nil && (d.done || d.uncertain || s.CompensateFailed)
	d.owed = d.owed || c.Action.Tool == "book" && (d.done || d.uncertain)
	r.end(d)
}

func (r *workRule) end(d *deed) {
	r.clock++
	d.ended = r.clock
}

func (r *workRule) effect(f *flight) {
	switch op := f.Op.(type) {
	case *planexec.Screen:
		if op.Origin == planexec.FromCompensation {
			r.undo(&op.Call, f)
		}
	case *planexec.Invoke:
		if op.Origin != planexec.FromCompensation {
			r.do(&op.Call, f)
		}
	case *planexec.Stop:
		if f.kind == "backoff" && r.steps[f.step()].Model == nil {
			r.end(r.byName[f.who])
		}
	case *planexec.Plan:
		r.require(!r.failed, "a replan follows a failed compensation")
		for _, d := range r.byKey {
			d.doubted = d.uncertain
			r.require(!d.owed || !d.uncertain, "a replan comes while %s is uncertain", d.key)
		}
	case *planexec.Emit:
		if e := eventOf(f); e.name == bus.StepUndo && e.status() != plan.Running {
			r.failed = r.failed || e.status() == plan.Failed
			r.undoing.undone, r.undoing = e.status() == plan.Completed, nil
		}
	case *planexec.End:
		r.settled(op.Result)
	}
}

func (r *workRule) do(c *planexec.Call, f *flight) {
	args := c.Step + c.Action.Tool + value.Text(c.Args)
	d := r.byArgs[args]
	if d == nil || d.undone {
		r.require(r.byKey[c.Key] == nil, "%s: new work has an old key", f)
		d = &deed{key: c.Key, step: c.Step}
	}
	want := d.key + only(d.tries > 0, "-t"+strconv.Itoa(d.tries+1))
	r.require(c.Key == want, "%s: want the key %s", f, want)
	r.require(!d.done, "%s: it has been done", f)
	r.byKey[d.key], r.byArgs[args], r.byName[f.who] = d, d, d
}

func (r *workRule) undo(c *planexec.Call, f *flight) {
	d := r.byKey[strings.TrimSuffix(c.Key, "-undo")]
	r.require(r.undoing == nil, "%s: another compensation has not ended", f)
	r.require(d != nil && d.owed && d.key != c.Key, "%s: it is not owed under the key %s", f, c.Key)
	r.require(c.Uncertain == d.uncertain, "%s: want uncertain=%v", f, d.uncertain)
	r.undoing, d.owed = d, false

	rollback := r.phase == "compensating"
	r.require(rollback || d.uncertain, "%s: only uncertain work is undone outside a rollback", f)
	for _, other := range r.flying {
		r.require(!rollback || other.kind == "deadline", "%s: the rollback overlaps %s", f, other)
	}
	for _, other := range r.byKey {
		// Outside a rollback, an optional step clears up its own doubts whatever other steps have.
		if other.owed && (rollback || other.step == d.step) {
			later := d.ended > other.ended || d.tries+other.tries > 0 // A poll may end at any time after its last try.
			first := d.uncertain && !other.uncertain || d.uncertain == other.uncertain && later
			r.require(first, "%s: %s should be undone first", f, other.key)
		}
	}
}

func (r *workRule) settled(result *plan.Result) {
	if result.Ended.IsZero() {
		return
	}
	r.require(r.failed == (result.Rollback == plan.RollbackFailed), "the rollback is %q", result.Rollback)
	completed := result.Status == plan.Completed || r.isFinally(result.FailedStep)
	for _, d := range r.byKey {
		r.require(!d.owed || completed && !d.uncertain, "%s is left to undo", d.key)
		r.require(!d.undone || !completed || d.uncertain, "%s was undone, though every step passed", d.key)
	}
	for _, s := range result.Steps {
		r.require(s.Status != plan.Completed || s.Attempts == 0 || s.Step.Model != nil || s.Step.Await != nil || r.stands(s.ID), "%s is completed, but all undone", s.ID)
	}
}

// stands reports whether some of a step's work is done and not undone.
func (r *workRule) stands(step string) bool {
	for _, d := range r.byKey {
		if d.step == step && d.done && !d.undone {
			return true
		}
	}
	return false
}
