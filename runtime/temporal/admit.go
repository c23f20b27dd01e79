package temporal

import (
	"cmp"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// admit starts the firing's workflow, whose id lets only one server do so. From then on the run is
// sure to start, whatever becomes of this process. A firing that has to be alone first opens its
// lane in the same way. A server that loses either race looks again at what is there.
func (s *service) admit(run entrant, f *driver.Firing) error {
	lane := run.Run.Lane
	if lane == "" && f.Key.Name == "" {
		return f.AdmitTo(&earlier{service: s, trigger: f.Trigger})
	}
	id := s.workflowID(firingWorkflow, cmp.Or(f.Key.Name, run.ID))
	fired := firing{entrant: run, TTL: f.Key.TTL.Seconds(), Forever: f.Key.Name != "" && f.Key.TTL == 0}
	if f.Key.Name == "" {
		fired.TTL = secondTry.Seconds()
	}
	for openedLane := false; ; {
		var err error
		seen := &earlier{service: s, firing: id, digest: f.Key.Digest, trigger: f.Trigger}
		if lane != "" && !openedLane {
			_, err = s.memoIfOpen(lane, &seen.lane)
		}
		if err == nil {
			err = f.AdmitTo(seen)
		}
		if err != nil {
			if openedLane {
				_ = s.move(run, move{Run: run.ID, Leaves: true}) // Or else the lane closes by itself, a little later.
			}
			return err
		}
		if f.Alone && !openedLane {
			err = s.open(laneWorkflow, lane, laneMemo{run.ID, 1, id}, []string{})
			openedLane = err == nil
		}
		if err == nil {
			err = s.open(firingWorkflow, id, firingMemo{run.ID, f.Key.Digest}, fired)
		}
		if !alreadyStarted(err) {
			return err
		}
	}
}

// earlier implements [driver.History] with the memos of a firing's workflow and of its lane.
type earlier struct {
	service        *service
	firing, digest string
	trigger        string
	lane           laneMemo // Zero if it is not open.
}

func (e *earlier) SameKey() (run, digest string, err error) {
	var first firingMemo
	if open, err := e.service.memoIfOpen(e.firing, &first); open || err != nil {
		return first.Run, first.Digest, err
	}
	if e.lane.Firing == e.firing { // Another server has opened the lane for it, and is about to start it.
		return e.lane.Head, e.digest, nil
	}
	return "", "", nil
}

// SameDue leaves it to the keys, since those of a backfill are kept for ever.
func (e *earlier) SameDue() (bool, error) { return false, nil }

func (e *earlier) LatestPause() (driver.Pause, error) { return e.service.LatestPause(e.trigger) }

func (e *earlier) Unended() (string, error) { return e.lane.Head, nil }

func (e *earlier) QueueHas(n int) (bool, error) { return e.lane.waiting() >= n, nil }
