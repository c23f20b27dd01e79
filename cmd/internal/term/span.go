package term

import (
	"cmp"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// A step is slow if it takes several times as long as most do, and long enough to be felt.
const (
	slowFactor = 4
	noticeable = 100 * time.Millisecond
)

// span is when a step is known to have been at work.
type span struct {
	step     *plan.StepResult
	from, to time.Time
}

func (s span) length() time.Duration { return s.to.Sub(s.from) }
func (s span) open() bool            { return s.step.Ended.IsZero() }
func (s span) lost() bool            { return s.open() && s.length() == 0 } // Nobody will see its end.

// waits leaves out a bare approve, which starts only with its answer.
func (s span) waits() bool { return isWait(s.step.Step) && !onlyApproves(s.step.Step) }

// spansOf has a span for each step that started. If a step waited for a person on its way, its span
// starts with the answer, so that the wait does not pass for work. That of a step which only waits is its end.
func spansOf(r *plan.Result, now time.Time) (spans []span) {
	answers := map[string][]time.Time{}
	var crashes []time.Time // They hold up every step.
	for _, a := range r.Approvals {
		if answers[a.Step] = append(answers[a.Step], a.Time); a.Kind == plan.WaitInterrupted {
			crashes = append(crashes, a.Time)
		}
	}
	for i := range r.Steps {
		step := &r.Steps[i]
		if step.Started.IsZero() {
			continue
		}
		s := span{step, step.Started, step.Ended}
		if s.waits() {
			s.from = cmp.Or(step.Ended, step.Started)
			spans = append(spans, span{step, s.from, s.from})
			continue
		}
		if s.open() && step.Status == plan.Running && r.Status == plan.Running {
			s.to = now
		}
		if s.to.Before(s.from) { // It has no end, or the clock was set back.
			s.to = s.from
		}
		for _, t := range slices.Concat(answers[step.ID], crashes) {
			if t.After(s.from) && !t.After(s.to) {
				s.from = t
			}
		}
		if s.from.Equal(step.Started) && !s.open() && repeated(step) {
			s.from = s.to // Nothing says how much of its time the run lay dead.
		}
		spans = append(spans, s)
	}
	return spans
}

// repeated reports whether a step was made again, unasked, after a crash.
func repeated(s *plan.StepResult) bool {
	if s.Step == nil || !s.Step.Idempotent && !s.Step.ReadOnly {
		return false
	}
	return s.Attempts > 1 && (s.Step.Retry == nil || s.Attempts > s.Step.Retry.Attempts)
}

// slow returns the slowest span, and after it the others that are slow.
func slow(spans []span) []span {
	if len(spans) == 0 {
		return nil
	}
	spans = slices.SortedStableFunc(slices.Values(spans), func(a, b span) int { return cmp.Compare(b.length(), a.length()) })
	least, n := max(slowFactor*spans[len(spans)/2].length(), noticeable), 1
	for n < len(spans) && spans[n].length() >= least {
		n++
	}
	return spans[:n]
}

// axis maps times to cells. It folds away the long gaps in which no step was at work.
type axis struct {
	start  time.Time
	length time.Duration // Without the folds.
	folds  []span
	cells  int
	tail   int // The cells after its end, for the steps that have none.
	seam   int // How many cells a fold takes; none, if they are too many.
}

func newAxis(spans []span, cells int) axis {
	spans = slices.SortedFunc(slices.Values(spans), func(a, b span) int { return a.from.Compare(b.from) })
	a := axis{start: spans[0].from, cells: cells}
	for _, s := range spans {
		if s.waits() && s.step.Started.Before(a.start) {
			a.start = s.step.Started
		}
	}
	end, idle := a.start, time.Duration(0)
	for i, s := range spans {
		if s.waits() && i < len(spans)-1 {
			continue // The end of a wait does not split a gap.
		}
		if gap := (span{from: end, to: s.from}); gap.length() > 0 {
			a.folds, idle = append(a.folds, gap), idle+gap.length()
		}
		if s.to.After(end) {
			end = s.to
		}
	}
	a.length = end.Sub(a.start)
	long := max((a.length-idle)/4, noticeable)
	a.folds = slices.DeleteFunc(a.folds, func(gap span) bool { return gap.length() < long })
	for _, gap := range a.folds {
		a.length -= gap.length()
	}
	if slices.ContainsFunc(spans, span.lost) {
		a.tail = 4
	}
	if len(a.folds) <= cells/6 {
		a.seam = 2 // Its mark, and a cell for the work before it, however brief.
	}
	return a
}

func (a axis) cell(t time.Time) int {
	elapsed, seams := t.Sub(a.start), 0
	for _, gap := range a.folds {
		if !t.Before(gap.to) {
			elapsed, seams = elapsed-gap.length(), seams+a.seam
		} else if t.After(gap.from) {
			elapsed -= t.Sub(gap.from)
		}
	}
	share := float64(max(elapsed, 0)) / float64(max(a.length, 1))
	return min(int(share*float64(a.cells-a.tail-a.seam*len(a.folds)))+seams, a.cells-1)
}
