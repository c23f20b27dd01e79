package planexec_test

import (
	"slices"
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
	halts   bool        // That compensation has halt.
	halted  bool        // One with halt has failed.
	stuck   []*deed     // Those whose compensations have failed.
	waiting []plan.Undo // What a halted rollback has left, in order.
}

// deed is what has been done under one key.
type deed struct {
	key, step       string
	item            any
	index           int
	plan            int    // How many plans had been asked for when it was last attempted.
	sentWith        string // The key of its latest attempt.
	ended           int
	tries           int // How many have said "not yet".
	done, uncertain bool
	owed            bool // A rollback has yet to try undoing it.
	undoable        bool // It has been owed.
	readOnly        bool
	undone          bool
	tolerated       bool // Its item has failed within max_failures.
	doubted         bool // An earlier plan has left it uncertain.
	again           bool // Its step has had keep = false, then or since.
}

func newWorkRule(v *view) *workRule {
	return &workRule{view: v, byKey: map[string]*deed{}, byArgs: map[string]*deed{}, byName: map[string]*deed{}}
}

func (r *workRule) input(x exchange) {
	if _, resumed := x.Fact.(*planexec.Resumed); resumed && r.phase == "idle" {
		for _, d := range r.stuck {
			d.owed = true
		}
		r.stuck, r.halted = nil, false
	}
	if planned, ok := x.Fact.(*planexec.Planned); ok && planned.Plan != nil {
		for _, d := range r.byArgs {
			s := stepIn(planned.Plan, d.step)
			d.again = d.again || s != nil && s.Again
		}
	}
	returned, ok := x.Fact.(*planexec.Returned)
	if !ok {
		return
	}
	c, failure := planexec.CallOf(x.answered.Op.(planexec.Task)), returned.Failure
	if delegations[c.Action.Tool] != nil || c.Origin == planexec.FromCompensation || failure == planexec.Unstarted && c.Attempt == 1 {
		return
	}
	key, _, _ := strings.Cut(c.Key, "-t")
	d, s := r.byKey[key], r.steps[c.Step]
	if failure != planexec.Unstarted {
		d.sentWith = c.Key
	}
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
	d.ended, d.undoable = r.clock, d.undoable || d.owed
}

func (r *workRule) effect(f *flight) {
	switch op := f.Op.(type) {
	case *planexec.Screen:
		if op.Origin == planexec.FromCompensation {
			r.undo(&op.Call, f)
		}
	case *planexec.Invoke:
		if op.Origin != planexec.FromCompensation && delegations[op.Action.Tool] == nil {
			r.do(&op.Call, f)
		}
	case *planexec.Stop:
		if f.kind == "backoff" && !delegates(r.steps[f.step()]) {
			r.end(r.byName[f.who])
		}
	case *planexec.Plan:
		r.require(r.stuck == nil, "a replan follows a failed compensation")
		for _, d := range r.byKey {
			d.doubted = d.uncertain
			r.require(!d.owed || !d.uncertain, "a replan comes while %s is uncertain", d.key)
		}
	case *planexec.Emit:
		r.heard(eventOf(f))
	case *planexec.End:
		r.settled(op.Result)
	}
}

func (r *workRule) heard(e event) {
	switch {
	case e.name == bus.StepUndo && e.status() != plan.Running:
		if e.status() == plan.Failed {
			r.stuck, r.halted = append(r.stuck, r.undoing), r.halts
		}
		r.undoing.undone, r.undoing = e.status() == plan.Completed, nil
	case e.name == bus.StepItem && e.status() == plan.Failed && r.tolerates(e.text("step"), 1):
		s := r.steps[e.text("step")]
		for _, d := range r.byArgs {
			if d.step == s.ID && d.item == e.fields["item"] && (!d.done || s.CompensateFailed) {
				d.tolerated = true
			}
		}
	case e.name == bus.StepStatus && e.status() == plan.Completed:
		for _, d := range r.byKey {
			r.require(d.step != e.text("step") || d.plan != r.requests || !d.tolerated || !d.owed, "its step completes before %s is undone", d.key)
		}
	}
}

func (r *workRule) do(c *planexec.Call, f *flight) {
	args := c.Step + c.Action.Tool + value.Text(c.Args)
	d := r.byArgs[args]
	superseded := d != nil && d.again && d.plan < r.requests && (d.done || d.item != nil) && !strings.HasPrefix(c.Key+"-", d.key+"-")
	if d == nil || d.undone || superseded {
		r.require(r.byKey[c.Key] == nil, "%s: new work has an old key", f)
		d = &deed{key: c.Key, step: c.Step}
	}
	want := d.key + only(d.tries > 0, "-t"+strconv.Itoa(d.tries+1))
	r.require(c.Key == want, "%s: want the key %s", f, want)
	r.require(!d.done, "%s: it has been done", f)
	d.item, d.plan, d.tolerated, d.again = c.Args[plan.Item], r.requests, false, r.steps[c.Step].Again
	d.index, d.readOnly = c.Item, c.Action.ReadOnly
	r.byKey[d.key], r.byArgs[args], r.byName[f.who] = d, d, d
}

func (r *workRule) undo(c *planexec.Call, f *flight) {
	d := r.byKey[strings.TrimSuffix(c.Key, "-undo")]
	r.require(r.undoing == nil, "%s: another compensation has not ended", f)
	r.require(d != nil && d.owed && d.key != c.Key, "%s: it is not owed under the key %s", f, c.Key)
	r.require(c.Uncertain == d.uncertain, "%s: want uncertain=%v", f, d.uncertain)
	r.require(c.StepKey == d.sentWith, "%s: its step's key is %s, want %s", f, c.StepKey, d.sentWith)
	r.require(!r.halted, "%s: the rollback has halted", f)
	r.undoing, r.halts, d.owed = d, c.Action.Halt, false

	rollback := r.phase == "compensating"
	r.require(rollback || d.uncertain || d.tolerated, "%s: only uncertain work and tolerated items are undone outside a rollback", f)
	for _, other := range r.flying {
		r.require(!rollback || other.kind == "deadline", "%s: the rollback overlaps %s", f, other)
	}
	if len(r.waiting) > 0 {
		r.require(r.waiting[0].Step == c.Step && r.waiting[0].Item == c.Item, "%s: it overtakes %v", f, r.waiting[0])
		r.waiting = r.waiting[1:]
		return
	}
	for _, other := range r.byKey {
		// Outside a rollback, an optional step clears up its own doubts whatever other steps have.
		if other.owed && (rollback || other.step == d.step && !d.tolerated) {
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
	r.require((r.stuck != nil) == (result.Rollback == plan.RollbackFailed), "the rollback is %q", result.Rollback)
	r.waiting = only(r.halted, slices.DeleteFunc(slices.Clone(result.Undo), func(u plan.Undo) bool { return u.Status == plan.Completed }))
	completed := result.Status == plan.Completed || r.isFinally(result.FailedStep)
	for _, d := range r.byKey {
		r.require(!d.owed || r.halted || completed && !d.uncertain, "%s is left to undo", d.key)
		r.require(!d.undone || !completed || d.uncertain || d.tolerated, "%s was undone, though every step passed", d.key)
		pending := func(u plan.Undo) bool { return u.Step == d.step && u.Status == plan.Pending }
		r.require(!d.owed || completed || slices.ContainsFunc(result.Undo, pending), "%s is not shown as pending", d.key)
	}
	for _, s := range result.Steps {
		r.require(s.Status != plan.Completed || s.Attempts == 0 || delegates(s.Step) || s.Step.Await != nil || allFailed(s) || r.stands(s.ID), "%s is completed, but all undone", s.ID)
	}
}

func allFailed(s plan.StepResult) bool {
	return s.Items != nil && !slices.ContainsFunc(s.Items, func(item plan.ItemResult) bool { return item.Error == "" })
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
