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
	l.host.Roster.Refuse(errPausing, false)
	l.mu.Lock()
	l.pausing = true
	l.mu.Unlock()
	for _, run := range l.running() {
		run.pause()
	}
	defer context.AfterFunc(grace, func() {
		l.host.Roster.Refuse(errPausing, true)
		// All are deaf before any is stopped, or one would take another's end for an outcome.
		runs := l.running()
		for _, run := range runs {
			run.deafen()
		}
		for _, run := range runs {
			run.stopAll()
			run.pause()
		}
	})()
	l.host.Roster.Wait()
}

func (r *Run) deafen() {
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

// count keeps track of the effects that are being performed.
func (r *Run) count(change int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.working += change; r.pausing && r.working == 0 {
		poke(r.wake)
	}
}

// paused reports whether a pausing run has come to a stand, and if so lets it take no more inputs.
func (r *Run) paused() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	still := r.pausing && r.working == 0 && r.queue == nil
	r.over = r.over || still
	return still
}

// layDown ends the drive of a run that has paused, which leaves it interrupted.
func (r *Run) layDown() {
	r.err = r.log.Release()
	r.mu.Lock()
	result := driver.Place(r.machine.Abandoned(), r.log.Record())
	r.mu.Unlock()
	r.endTurn(result, "the server is stopping")
	r.result = secret.Mask(r.program.Secrets, result)
}
