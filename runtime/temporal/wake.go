package temporal

import (
	"fmt"
	"slices"
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// arrival is a timer that has fired while the run listens for signals, a mailbox's answer to a Listen, or a letter.
type arrival struct {
	at     time.Time
	timer  *pendingEffect
	effect int // Of the Listen.
	letter *incoming
}

func (w *run) sleep(f *pendingEffect, until time.Time) {
	ctx, cancel := workflow.WithCancel(w.ctx)
	f.cancel = cancel
	timer := workflow.NewTimer(ctx, until.Sub(workflow.Now(ctx)))
	workflow.Go(w.ctx, func(ctx workflow.Context) {
		if _ = timer.Get(ctx, nil); !f.stopped && len(w.listeners) > 0 {
			w.arrive(arrival{at: until, timer: f})
		} else {
			w.ring(f)
		}
	})
}

func (w *run) ring(f *pendingEffect) {
	switch {
	case f.stopped:
	case f.ID != restID:
		w.apply(f.ID, &planexec.Woke{})
	case w.machine.Status() == plan.Waiting:
		w.apply(0, &planexec.Resumed{Unattended: w.version >= wakesUnattended})
	default:
		w.givenUp, w.changed = true, true
	}
}

func (w *run) arrive(a arrival) {
	w.arrivals, w.lastArrival, w.changed = append(w.arrivals, a), workflow.Now(w.ctx), true
}

// takeArrivals gives the machine what has arrived, in the order in which it happened, once no
// mailbox can have anything earlier.
func (w *run) takeArrivals() {
	if w.arrivals == nil || w.machine.Queued || w.unsure() != nil {
		return
	}
	arrivals := w.arrivals
	w.arrivals = nil
	slices.SortStableFunc(arrivals, func(a, b arrival) int { return a.at.Compare(b.at) })
	for i := range arrivals {
		if w.machine.Resting() && arrivals[i] != (arrival{}) {
			w.wakeWith(arrivals[i:])
		}
		if a := arrivals[i]; a.letter != nil {
			end := i + 1
			for end < len(arrivals) && arrivals[end].letter != nil {
				end++
			}
			w.apply(0, &planexec.Received{Letters: takeLetters(arrivals[i:end])})
		} else if a.timer != nil {
			w.ring(a.timer)
		} else if signalled := w.signalled(a.effect); signalled != nil {
			w.apply(a.effect, signalled)
		}
	}
}

// wakeWith resumes the run with all of its signals and letters at once, since a resume also ends the waits
// that are overdue. One that has ended takes letters too, and stays so unless they order it to do more.
func (w *run) wakeWith(arrivals []arrival) {
	resumed := &planexec.Resumed{Unattended: true, Letters: takeLetters(arrivals)}
	for _, a := range arrivals {
		if signalled := w.signalled(a.effect); signalled != nil {
			resumed.Signals = append(resumed.Signals, planexec.Delivery{Effect: a.effect, Signalled: *signalled})
		}
	}
	if resumed.Signals != nil || resumed.Letters != nil {
		w.apply(0, resumed)
	}
}

// signalled returns the answer to a Listen that has an offer or has been turned away, or nil if it has ended.
func (w *run) signalled(effect int) *planexec.Signalled {
	l := w.listeners[effect]
	if l == nil {
		return nil
	} else if l.offer == nil {
		why := fmt.Sprintf("%d steps wait for the signal %q already, which is the limit on Temporal", mostWaiters, l.Name)
		return &planexec.Signalled{Sent: l.checked.UnixMicro(), Error: why}
	}
	s := &planexec.Signalled{Sent: l.offer.Sent}
	if l.offer.Value != nil {
		if err := w.lines.Unmarshal(l.offer.Value, &s.Value); err != nil {
			w.block(fmt.Errorf("has a signal that cannot be read: %w", err))
		}
	}
	return s
}

// behind reports whether something has happened that the machine has yet to be told of.
func (w *run) behind() bool {
	_, alarm := w.machine.NextAlarm()
	return w.arrivals != nil || !alarm.IsZero() && !alarm.After(workflow.Now(w.ctx))
}

// onlyWaits reports whether a run has nothing to do but wait, and yet is not at rest.
func onlyWaits(m *planexec.Machine) bool { return m.Idle() && m.Status() == plan.Waiting }

func (w *run) detaches() bool { return w.Detached || w.Served }

// restIfDetached ends the turn of a run that nobody stays with. A retry's delay costs a workflow nothing, so it never rests for one.
func (w *run) restIfDetached() {
	if w.detaches() && onlyWaits(&w.machine) && !w.behind() && !w.joining() {
		w.apply(0, &planexec.Rested{})
	}
}
