package runtime_test

import (
	"slices"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

var signalNames = []string{"paid", "shipped"}

// waitLog is what the world knows of a run's waits.
type waitLog struct {
	sent      int                // Each signal's value is its number.
	taken     map[string]float64 // By step.
	deadlines map[waitPlace]plan.Wait
	resumed   time.Time // The latest time.
	reloaded  bool
}

type waitPlace struct {
	step          string
	item, replans int
}

func (s *simulation) signal(name string) {
	s.waits.sent++
	if _, err := s.engine.Signal(s.t.Context(), nil, runtime.Signal{Name: name, Value: float64(s.waits.sent)}); err != nil {
		s.fail("a signal is refused: %v", err)
	}
}

// idle lets time pass while no process drives the run, in which signals may come, awaited or not.
func (s *simulation) idle() {
	if !waits(s.seed) {
		return
	}
	for range 1 + s.person.IntN(2) {
		time.Sleep(time.Duration(s.person.IntN(1500)) * time.Millisecond)
		if s.person.oneIn(2) {
			s.signal(signalNames[s.person.IntN(len(signalNames))])
		}
	}
}

// signalWaiters sends one signal a second to whatever waits, until it is stopped. So some come in the
// very moment in which a sleep or a timeout ends.
func (s *simulation) signalWaiters() (stop func()) {
	if !waits(s.seed) {
		return func() {}
	}
	stopped := make(chan struct{})
	go func() {
		for {
			select {
			case <-stopped:
				return
			case <-time.After(time.Second):
			}
			_, waiters, err := s.engine.Signals(s.t.Context())
			if s.require(err == nil, "the waiters cannot be listed: %v", err); waiters != nil {
				s.signal(waiters[len(waiters)-1].Name)
			}
		}
	}()
	return func() { stopped <- struct{}{} }
}

// reviewWaits checks that no deadline has moved, no signal has changed hands, and no race has two winners.
func (w *world) reviewWaits(stored *plan.Result) {
	deadlines, taken := map[waitPlace]plan.Wait{}, map[string]float64{}
	for _, wait := range stored.Waiting {
		if place := (waitPlace{wait.Step, wait.Item, stored.Replans}); !wait.Expires.IsZero() {
			earlier, known := w.waits.deadlines[place]
			w.require(!known || earlier.Expires.Equal(wait.Expires), "the wait %+v has become %+v", earlier, wait)
			deadlines[place] = wait
		}
	}
	for place, wait := range w.waits.deadlines {
		if s := find(stored, place.step); wait.Kind == plan.WaitSleep && place == (waitPlace{s.ID, 0, stored.Replans}) && s.Status == plan.Completed {
			late := s.Ended.After(wait.Expires) && s.Ended.After(w.waits.resumed) && !w.waits.reloaded
			w.require(!s.Ended.Before(wait.Expires) && !late, "the sleep %+v ends at %v", wait, s.Ended)
		}
	}
	for _, s := range stored.Steps {
		if s.Status != plan.Completed || s.Step.Await == nil {
			continue
		}
		if s.Step.Await.Signal != nil {
			taken[s.ID] = s.Output.(float64)
		}
		for _, id := range s.Step.Unless {
			rival := find(stored, id)
			w.require(rival.Status != plan.Completed || rival.Step.Await == nil, "both %s and %s have won", s.ID, id)
		}
	}
	for id, number := range w.waits.taken {
		w.require(taken[id] == number, "%s had the signal %v, and now has %v", id, number, taken[id])
	}
	w.waits.deadlines, w.waits.taken = deadlines, taken
}

// concludeWaits checks that every signal has been taken once or is still kept, and that no step has lost to nobody.
func (s *simulation) concludeWaits(r *plan.Result) {
	s.idle()
	kept, waiters, err := s.engine.Signals(s.t.Context())
	s.require(err == nil && waiters == nil, "the run has ended, but has the waiters %v: %v", waiters, err)
	var got, want []float64
	for _, number := range s.waits.taken {
		got = append(got, number)
	}
	for _, signal := range kept {
		got = append(got, signal.Value.(float64))
	}
	for i := range s.waits.sent {
		want = append(want, float64(i+1))
	}
	slices.Sort(got)
	s.require(slices.Equal(got, want), "of %d signals, %v are taken and %v kept", s.waits.sent, s.waits.taken, kept)

	won := func(id string) bool { return find(r, id).Status == plan.Completed }
	for _, step := range r.Steps {
		if r.Status == plan.Completed && step.Step.Await != nil && step.Status == plan.Skipped {
			s.require(slices.ContainsFunc(step.Step.Unless, won), "%s is skipped, but no rival has won", step.ID)
		}
	}
}
