package local

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/plan"
)

// A process that drives a run also drives its descendants, whenever they need that, and with no slot of
// a server's. It carries a parent on only if no server is there to do so.

// descendants counts, for each run, those below it that this process drives.
type descendants struct {
	mu    sync.Mutex
	count map[string]int
}

func (d *descendants) add(ancestors []string, change int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.count == nil {
		d.count = map[string]int{}
	}
	for _, id := range ancestors {
		if d.count[id] += change; d.count[id] == 0 {
			delete(d.count, id)
		}
	}
}

func (d *descendants) any(id string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.count[id] > 0
}

// holdAncestors keeps those of a step's child from resting, until release.
func (l *Driver) holdAncestors(row journal.Row) (release func()) {
	if !row.OfStep() {
		return func() {}
	}
	ancestors := row.Lineage.Runs()
	l.descendants.add(ancestors, +1)
	return func() {
		l.descendants.add(ancestors, -1)
		for _, id := range ancestors {
			if run := l.live(id); run != nil && !l.descendants.any(id) {
				poke(run.wake)
			}
		}
	}
}

// nearestAncestor returns the innermost that this process drives, or nil.
func (l *Driver) nearestAncestor(lineage journal.Lineage) *Run {
	for _, id := range slices.Backward(lineage.Runs()) {
		if run := l.live(id); run != nil {
			return run
		}
	}
	return nil
}

// FollowsParent implements [driver.Dependent].
func (r *Run) FollowsParent() bool {
	row := r.log.Row()
	return row.OfStep() && r.driver.nearestAncestor(row.Lineage) != nil
}

// pollFamilies has the outermost parents look for descendants that time or another process has made due.
func (l *Driver) pollFamilies(runs []*Run) {
	for _, run := range runs {
		if l.test == nil && run.hasChildren.Load() && l.nearestAncestor(run.log.Row().Lineage) == nil {
			run.mustLookBelow.Store(true)
			poke(run.wake)
		}
	}
}

// runErrand sees to relatives in the background. Meanwhile, the run does not rest.
func (r *Run) runErrand(workers *sync.WaitGroup, errand func()) {
	count := func(change int) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.test.count(change)
		if r.errands += change; r.errands == 0 && r.rests != never {
			poke(r.wake)
		}
	}
	count(+1)
	workers.Go(func() {
		defer count(-1)
		errand()
	})
}

// lookBelow takes up the descendants that need a driver. One that is below another of those is left to
// that one, whose first commit may tell it to stop.
func (r *Run) lookBelow() {
	if !r.lookingBelow.TryLock() {
		return
	}
	defer r.lookingBelow.Unlock()
	found, _ := r.driver.journal.Unattended(r.log.Row()) // If that fails, the poll tries again.
	needy := map[string]bool{}
	for _, row := range found {
		needy[row.ID] = true
	}
	var ids []string
	for _, row := range found {
		if !slices.ContainsFunc(row.Lineage.Runs(), func(id string) bool { return needy[id] }) {
			ids = append(ids, row.ID)
		}
	}
	for _, id := range r.orphans() { // One may have taken its letter, and been interrupted in its rollback.
		if row, err := r.driver.journal.Find(id); err == nil && row.Status == plan.Interrupted && !needy[id] {
			ids = append(ids, id)
		}
	}
	r.takeUpRelatives(ids)
}

func (r *Run) orphans() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.machine.Orphans()
}

// needs reports whether the run would wait for ever for a descendant that has no driver.
func (r *Run) needs(row journal.Row) bool {
	return row.OfStep() || slices.Contains(r.orphans(), row.ID)
}

// wakeRelatives takes up those recipients of the run's letters that are this process's to drive.
func (r *Run) wakeRelatives(ids []string) {
	l := r.driver
	r.takeUpRelatives(slices.DeleteFunc(ids, func(id string) bool {
		row, err := l.journal.Find(id)
		if err != nil || row.Live || !needsDriver(row) {
			return true
		}
		if id != r.log.Row().Parent || l.nearestAncestor(row.Lineage) != nil {
			return false
		}
		served, err := l.journal.HasServer(row.Server())
		return served || err != nil || l.host.Active.Refuses() || !l.host.Restores && !row.MadeOf(r.program)
	}))
}

func needsDriver(row journal.Row) bool { return row.Due() || row.Status == plan.Interrupted }

func (r *Run) takeUpRelatives(ids []string) {
	for batch := range slices.Chunk(ids, journal.DueBatch) {
		if r.isPausing() {
			return
		}
		for _, c := range r.driver.claim(batch...) {
			if err := r.takeUpRelative(c); err != nil && !passing(err) {
				r.cannotCarryOn(c.ID, err)
			}
		}
	}
}

func (r *Run) takeUpRelative(c claimed) error {
	if c.Err != nil {
		return c.Err
	}
	row := c.Log.Row()
	if !needsDriver(row) { // Another process has seen to it.
		c.Log.Abandon()
		return nil
	}
	t := &serving{relative: r, like: r.program, rested: c.rested, unattended: row.Status != plan.Interrupted, woken: true}
	_, err := r.driver.takeUp(r.base, c.Log, driver.Directions{AcceptEnv: r.serving.acceptEnv}, t)
	if err != nil {
		t.release()
	}
	return err
}

// passing reports whether an error of taking a run up says nothing against the run.
func passing(err error) bool {
	return errors.Is(err, journal.ErrOwned) || errors.Is(err, driver.ErrUnavailable) || errors.Is(err, errPausing) || errors.Is(err, errBounced)
}

// cannotCarryOn deals with a relative that has no driver and gets none. An ancestor would wait for it for ever.
func (r *Run) cannotCarryOn(id string, err error) {
	if id == r.log.Row().Parent {
		r.warn(r.base, "its parent cannot be carried on here: "+err.Error())
	} else if row, failure := r.driver.journal.Find(id); failure != nil || r.needs(row) {
		cmp.Or(r.driver.nearestAncestor(row.Lineage), r).giveUp(err)
	} else {
		r.warn(r.base, err.Error())
	}
}

// giveUp leaves the run interrupted, once its calls have ended, for an error of a run below it.
func (r *Run) giveUp(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.pausing = true; r.givenUpFor == nil {
		r.givenUpFor = fmt.Errorf("run %s cannot go on without its child: %w", r.id, err)
	}
	poke(r.wake)
}
