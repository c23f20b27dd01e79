package driver

import (
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// Stats is how a script's stored runs stand.
type Stats struct {
	Triggers       map[string]TriggerStats // The runs of no trigger are under "".
	Attention      map[plan.Attention]int
	EndedElsewhere []*plan.Result // Since the last look, with no event in this process.
}

// TriggerStats is how the runs of one trigger stand.
type TriggerStats struct {
	Running, Waiting, Queued int
	QueuedSince              time.Time // The start of the oldest that is queued.
	LastSuccess              time.Time
}

// NewStats returns the stats of triggers that have no runs.
func NewStats(triggers []string) *Stats {
	s := &Stats{Triggers: map[string]TriggerStats{"": {}}, Attention: map[plan.Attention]int{}}
	for _, name := range triggers {
		s.Triggers[name] = TriggerStats{}
	}
	return s
}

// Count adds n runs that stand as the oldest of them does, unless they have ended.
func (s *Stats) Count(oldest Record, n int) {
	t := s.Triggers[oldest.Trigger]
	switch {
	case oldest.Queued:
		if t.Queued == 0 || oldest.Started.Before(t.QueuedSince) {
			t.QueuedSince = oldest.Started
		}
		t.Queued += n
	case oldest.Status == plan.Running:
		t.Running += n
	case oldest.Status == plan.Waiting:
		t.Waiting += n
	default:
		return
	}
	s.Triggers[oldest.Trigger] = t
}

// NoteSuccess says when a run of the trigger last completed.
func (s *Stats) NoteSuccess(trigger string, at time.Time) {
	t := s.Triggers[trigger]
	t.LastSuccess = at
	s.Triggers[trigger] = t
}

// Success returns the mark of a trigger's completed run. As a mark, it outlasts the run.
func Success(trigger string, ended time.Time) Mark {
	return Mark{Series: "\x00success\x00" + trigger, Time: ended}
}
