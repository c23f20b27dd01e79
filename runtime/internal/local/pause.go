package local

import (
	"context"
	"errors"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

var errPausing = tool.Mark(errors.New("no run can start, as the server is stopping"), driver.ErrBusy)

// pause leaves every run resumable, with no rollback. Calls that have begun may finish until grace
// ends; so may the runs that they wait for.
func (l *Driver) pause(grace context.Context) {
	l.host.Active.Refuse(errPausing, false)
	l.mu.Lock()
	l.pausing = true
	l.mu.Unlock()
	for _, run := range l.running() {
		run.pause()
	}
	defer context.AfterFunc(grace, func() {
		l.host.Active.Refuse(errPausing, true)
		// Every run first stops taking inputs. Otherwise a run that waits for another would record that
		// one's stop as the outcome of its own call.
		runs := l.running()
		for _, run := range runs {
			run.closeInputs()
		}
		for _, run := range runs {
			run.stopAll()
			run.pause()
		}
		l.journal.GiveUp()
	})()
	l.host.Active.Wait()
	l.aside.releaseAll()
}

func (r *Run) closeInputs() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.over, r.pausing = true, true
}

func (r *Run) pause() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pausing = r.pausing || !r.awaited
	poke(r.wake)
}

func (r *Run) isPausing() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.pausing
}

// count keeps track of the effects that are being performed.
func (r *Run) count(change int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.test.count(change)
	if r.working += change; r.pausing && r.working == 0 {
		poke(r.wake)
	}
}

// paused reports whether a pausing run has nothing left in flight, and if so lets it take no more inputs.
func (r *Run) paused() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	still := r.pausing && r.working == 0 && r.queue == nil
	r.over = r.over || still
	return still
}

// endPaused ends the drive of a run that has paused, which leaves it interrupted.
func (r *Run) endPaused() {
	if r.err = r.store(r.log.Release); r.err != nil {
		r.log.Abandon()
	}
	r.mu.Lock()
	result := driver.Place(r.machine.Abandoned(), r.log.Row().Record)
	why := "the server is stopping"
	if r.givenUpFor != nil {
		r.err, why = r.program.Secrets.Error(r.givenUpFor), r.givenUpFor.Error()
	}
	died := r.test != nil && r.test.dead
	if r.mu.Unlock(); !died {
		r.endTurn(result, why)
	}
	r.result = secret.Mask(r.program.Secrets, result)
}
