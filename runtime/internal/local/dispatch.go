package local

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/value"
)

const (
	dueInterval = 250 * time.Millisecond // Between looks for what time or another process has made due.
	dueAgain    = time.Minute            // Before another try at a run that could not be taken up.
)

// dispatcher gives the runs that are due a slot each.
type dispatcher struct {
	local   *Driver
	options driver.ServiceOptions // Those of the first service.
	scripts *servedScripts
	overdue bool          // It sees only to overdue questions, which must not wait for the others' slots.
	slots   chan struct{} // One for each run that is being driven.
	wake    chan struct{}
	stuck   sync.Map // When each run that could not be taken up is to be tried again, by id.
}

func newDispatcher(l *Driver, options driver.ServiceOptions, scripts *servedScripts, overdue bool) *dispatcher {
	return &dispatcher{local: l, options: options, scripts: scripts, overdue: overdue, slots: make(chan struct{}, options.MaxActive), wake: make(chan struct{}, 1)}
}

func (d *dispatcher) dispatch(ctx context.Context) {
	var taking sync.WaitGroup
	defer taking.Wait()
	for ctx.Err() == nil {
		looked := time.Now()
		if !d.isStuck("") && d.local.journal.Trouble() == nil {
			due, err := d.due()
			d.report("", err)
			d.takeUpAll(ctx, due, &taking)
			if len(due) >= journal.DueBatch {
				d.nudge() // There may be more.
			}
		}
		select {
		case <-ctx.Done():
		case <-d.wake:
		case <-time.After(d.untilNextLook(looked)):
		}
	}
}

func (d *dispatcher) untilNextLook(last time.Time) time.Duration {
	if d.overdue {
		return dueInterval
	}
	if alarm, _ := d.local.journal.NextAlarm(d.scripts.has, last); !alarm.IsZero() { // The next look reports any error.
		return min(time.Until(alarm), dueInterval)
	}
	return dueInterval
}

func (d *dispatcher) due() ([]string, error) {
	if d.overdue {
		return d.local.journal.Overdue(d.scripts.has, d.isStuck)
	}
	return d.local.journal.Due(d.scripts.has, d.isStuck)
}

// takeUpAll claims runs before it returns, so that the next look passes over them. As many share a
// commit as there are free slots for.
func (d *dispatcher) takeUpAll(ctx context.Context, ids []string, taking *sync.WaitGroup) {
	for len(ids) > 0 {
		var batch []*serving
		for len(batch) < min(len(ids), journal.DueBatch) {
			t := &serving{byService: true, conditional: true}
			if batch == nil && !d.awaitSlot(ctx, t) {
				return
			}
			if batch != nil && !d.takeFreeSlot(t) {
				break
			}
			batch = append(batch, t)
		}
		for i, c := range d.local.claim(ids[:len(batch)]...) {
			d.takeUp(ctx, c, batch[i], taking)
		}
		ids = ids[len(batch):]
	}
}

// takeUp loads a run in the background, if it has been claimed and is still due.
func (d *dispatcher) takeUp(ctx context.Context, c claimed, t *serving, taking *sync.WaitGroup) {
	id, log := c.ID, c.Log
	if c.Err != nil {
		t.release()
		d.report(id, c.Err)
		if ctx.Err() == nil {
			d.markUnresumable(id, c.Err, false)
		}
		return
	}
	if record := log.Row(); !record.Due() { // Another process has seen to it.
		log.Abandon()
		t.release()
		return
	}
	t.rested, t.woken = c.rested, true
	t.unattended = log.Row().Asleep || !log.Row().Alarm.IsZero()
	taking.Go(func() {
		run, err := d.local.takeUp(ctx, log, driver.Directions{}, t)
		if err != nil {
			defer t.release()
		} else {
			_, err = run.Wait(ctx) // One whose commits fail for good is due again at once.
		}
		if ctx.Err() == nil {
			d.report(id, err)
			d.markUnresumable(id, err, run != nil && log.Row().Unresumable != "")
		}
	})
}

// markUnresumable notes why a run could not be taken up. It is known if it has had the mark before this try
// and has only lost it for a moment, as does the parent of a run that cannot be taken up.
func (d *dispatcher) markUnresumable(id string, err error, known bool) {
	if err == nil || passing(err) || errors.Is(err, driver.ErrHeldUp) || errors.Is(err, driver.ErrOverlap) {
		return
	}
	why := value.Printable(strings.TrimPrefix(err.Error(), "run "+id+": "))
	if first, _ := d.local.journal.MarkUnresumable(id, why); first && !known { // If that fails, the next try marks it.
		if row, err := d.local.journal.Find(id); err == nil {
			row.Unresumable = why
			d.optionsOf(row).Unresumable(row.Record)
		}
	}
}

// report has a run, or with no id all of them, left alone for a while.
func (d *dispatcher) report(id string, err error) {
	if err == nil || passing(err) || errors.Is(err, driver.ErrHeldUp) {
		return
	}
	d.stuck.Store(id, time.Now().Add(dueAgain))
	var row journal.Row
	if id != "" {
		row, _ = d.local.journal.Find(id) // If that fails, the first service is told.
	}
	d.optionsOf(row).Warn(err)
}

// optionsOf returns those of the service that a run belongs to.
func (d *dispatcher) optionsOf(row journal.Row) driver.ServiceOptions {
	if options, served := d.scripts.Load(row.Server()); served {
		return options.(driver.ServiceOptions)
	}
	return d.options
}

func (d *dispatcher) isStuck(id string) bool {
	until, known := d.stuck.Load(id)
	if known && time.Now().After(until.(time.Time)) {
		d.stuck.Delete(id)
	}
	return known
}

func (d *dispatcher) nudge() { poke(d.wake) }

// awaitSlot waits for a slot, which the run keeps for as long as it is driven.
func (d *dispatcher) awaitSlot(ctx context.Context, t *serving) bool {
	if ctx.Err() != nil {
		return false
	}
	select {
	case d.slots <- struct{}{}:
		t.after = append(t.after, d.freeSlot)
		return true
	case <-ctx.Done():
		return false
	}
}

func (d *dispatcher) takeFreeSlot(t *serving) bool {
	select {
	case d.slots <- struct{}{}:
		t.after = append(t.after, d.freeSlot)
		return true
	default:
		return false
	}
}

func (d *dispatcher) freeSlot() { <-d.slots }
