package local

import (
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// asideGrace is how long after its alarm a run may still be waiting for a slot. Later than that, some
// other process has probably taken it up.
const asideGrace = 10 * time.Minute

// setAside holds the programs of the runs that rest in a retry's delay, by id. That is within a turn,
// so the next attempt must find the script's variables as they were, even after a reload.
type setAside struct{ byID sync.Map }

type reservation struct {
	program *driver.Program
	release func()
	expiry  *time.Timer
}

// keep must come before the run is let go.
func (s *setAside) keep(active *driver.ActiveRuns, r *Run, alarm time.Time) {
	id, kept := r.id, &reservation{program: r.program, release: active.Reserve(r.program)}
	kept.expiry = time.AfterFunc(time.Until(alarm.Add(asideGrace)), func() {
		if s.byID.CompareAndDelete(id, kept) {
			kept.release()
		}
	})
	s.byID.Store(id, kept)
}

// take returns the run's program, which stays open until release, or nil.
func (s *setAside) take(id string) (_ *driver.Program, release func()) {
	found, ok := s.byID.LoadAndDelete(id)
	if !ok {
		return nil, func() {}
	}
	kept := found.(*reservation)
	kept.expiry.Stop()
	return kept.program, kept.release
}

func (s *setAside) releaseAll() {
	for id := range s.byID.Range {
		_, release := s.take(id.(string))
		release()
	}
}
