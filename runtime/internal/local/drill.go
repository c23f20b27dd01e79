package local

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/nexus/nexus/runtime/internal/fault"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// drill is what a test's driver adds in a trial: its runs take turns, and meet faults.
type drill struct {
	*fault.Trial
	driver *testDriver
	ids    atomic.Int32

	mu         sync.Mutex // Nothing is called with it held. It guards what the runs remember too.
	runs       map[string]*drilled
	foreground *drilled // The latest that the test, or nexus.main, has started.
	left       []*drilled
}

// drilled is a run as a trial knows it. It lasts through the run's rests and crashes.
type drilled struct {
	*drill
	parent  *drilled
	follows bool        // A cancel of its parent reaches it.
	within  fault.Point // Its parent's step, if it has one.

	run       *Run // Its latest drive.
	cancelled bool
	plans     int
	midway    int                // How many of its calls have begun and not ended.
	unbegun   map[int]bool       // The effects that wait for their turns.
	done      map[string]bool    // The keys of the calls that have had their effects.
	fates     map[any]fault.Kind // Of what meets a fault only once, however often it is asked for.
}

// job is a step or one of its items, in one of a run's plans.
type job struct {
	step       string
	item, plan int
}

func (d *testDriver) startDrill(trial *fault.Trial) {
	d.drill = &drill{Trial: trial, driver: d, runs: map[string]*drilled{}}
	trial.Resume = d.drill.resume
}

func (d *testDriver) drills() bool { return d != nil && d.drill != nil }

// newID returns a run's. In a drill it is the same in every trial, as a retry's delay depends on it.
func (d *testDriver) newID() string {
	if !d.drills() {
		return perform.NewID()
	}
	return fmt.Sprintf("drill%07d", d.drill.ids.Add(1))
}

func (d *drill) locked(fn func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	fn()
}

// known needs the lock.
func (d *drill) known(id string) *drilled {
	if d.runs[id] == nil {
		d.runs[id] = &drilled{drill: d, done: map[string]bool{}, fates: map[any]fault.Kind{}}
	}
	return d.runs[id]
}

// joinDrill returns nil outside one.
func (d *testDriver) joinDrill(ctx context.Context, r *Run) (joined *drilled) {
	if !d.drills() {
		return nil
	}
	d.drill.locked(func() {
		if joined = d.drill.known(r.id); joined.run == nil && joined.parent == nil && perform.RunID(ctx) == "" {
			d.drill.foreground = joined
		}
		joined.run, joined.unbegun, joined.midway = r, map[int]bool{}, 0
	})
	return joined
}

// The methods below need the run's lock.

// hear notes an input before the machine takes it, and adds the truth about interrupted calls to a resume.
func (d *drilled) hear(fact planexec.Fact) {
	switch fact := fact.(type) {
	case *planexec.Planned:
		d.locked(func() { d.plans++ })
	case *planexec.Cancelled:
		d.locked(func() { d.cancelled = true })
	case *planexec.Adopted:
		d.adopt(fact.Run, planexec.Subject{Step: fact.Step, Undoing: fact.Undoing}, fact.Awaited)
	case *planexec.Resumed:
		d.giveWord(fact)
	}
}

func (d *drilled) adopt(id string, by planexec.Subject, follows bool) {
	within := d.point(by)
	d.locked(func() {
		child := d.known(id)
		child.parent, child.within, child.follows = d, within, follows
	})
}

// point names a step or an item, as in "undo:deploy[2]", or "provision/create" in a child.
func (d *drilled) point(about planexec.Subject) fault.Point {
	name := about.Step
	if about.Item > 0 {
		name += fmt.Sprintf("[%d]", about.Item)
	}
	if d.parent != nil {
		name = d.within.Name + "/" + name
	}
	if about.Undoing {
		name = "undo:" + name
	}
	return fault.Point{Name: name, Cleanup: about.Undoing || d.run.machine.Traits(about.Step).Finally || d.within.Cleanup}
}

func (d *drilled) job(about planexec.Subject) (j job) {
	d.locked(func() { j = job{about.Step, about.Item, d.plans} })
	return j
}

// meetOnce is Meet for something that may be asked for again. It reports whether this is the first time.
func (d *drilled) meetOnce(key any, at fault.Point, kinds ...fault.Kind) (fate fault.Kind, first bool) {
	var met bool
	if d.locked(func() { fate, met = d.fates[key] }); !met {
		fate = d.Meet(at, kinds...)
		d.locked(func() { d.fates[key] = fate })
	}
	return fate, !met
}

func (d *drilled) fate(key any) (fate fault.Kind) {
	d.locked(func() { fate = d.fates[key] })
	return fate
}

// outermost returns the run that a person would cancel, to stop this one.
func (d *drilled) outermost() *drilled {
	for d.follows {
		d = d.parent
	}
	return d
}

// orCancel adds a cancel to some kinds of fault, unless there has been one.
func (d *drilled) orCancel(kinds ...fault.Kind) []fault.Kind {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.outermost().cancelled {
		return kinds
	}
	return append(kinds, fault.Cancel)
}

// cancel takes the lock of the outermost run, so its caller holds none.
func (d *drilled) cancel() { d.outermost().run.Cancel(byDrill, "") }

// byDrill is who cancels and refuses in a drill.
const byDrill = "drill"
