package temporal

import (
	"slices"
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// mostPosted is how many departures, and how many checks, one activity takes.
const mostPosted = 100

// mail is a run's dealings with mailboxes. One activity at a time takes its letters, so they stay in order.
type mail struct {
	listeners map[int]*listener // By effect.
	leaving   []addressed[departure]
	posting   bool
	untold    int // How many signals it has taken, whose mailboxes have yet to be told.
}

// listener is a pending Listen.
type listener struct {
	*planexec.Listen
	since   time.Time
	checked time.Time // Its mailbox had nothing for it then. It is zero until it has joined that.
	offer   *offer

	turnedAway bool // Its mailbox is full, which the machine is about to be told.
}

// startListening ignores a Listen that a resume asks for again.
func (w *run) startListening(id int, op *planexec.Listen, since time.Time) {
	if w.listeners[id] == nil {
		w.listeners[id] = &listener{Listen: op, since: since}
	}
}

// stopListening ends a Listen, which has taken its offer or else gives that back.
func (w *run) stopListening(id int, took bool) {
	l := w.listeners[id]
	if l == nil {
		return
	}
	delete(w.listeners, id)
	leave := address(w, l, departure{waiterID: waiterID{w.machine.Run, id}})
	if took && l.offer != nil {
		leave.Mailbox, leave.Content.Took = l.offer.Mailbox, l.offer.ID
		w.untold++
	}
	w.leaving = append(w.leaving, leave)
}

// useUp ends the Listens that an input has answered. Any that it has stopped are gone by then.
func (w *run) useUp(in planexec.Input) {
	switch fact := in.Fact.(type) {
	case *planexec.Signalled:
		w.stopListening(in.Effect, true)
	case *planexec.Resumed:
		for _, d := range fact.Signals {
			w.stopListening(d.Effect, true)
		}
	}
}

func address[T any](w *run, l *listener, content T) addressed[T] {
	return addressed[T]{Name: w.storedName(l.Name), Content: content}
}

func (w *run) receiveOffer(o offer) {
	if l := w.listeners[o.Effect]; l == nil {
		w.leaving = append(w.leaving, addressed[departure]{Mailbox: o.Mailbox, Content: departure{waiterID: waiterID{w.machine.Run, o.Effect}}})
	} else if o.ID != "" && l.offer == nil {
		l.offer = &o
		w.arrive(arrival{at: time.UnixMicro(o.Sent), effect: o.Effect})
	}
}

// joining reports whether a signal that is sent now might miss a step that waits for it.
func (w *run) joining() bool {
	for _, l := range w.listeners {
		if l.checked.IsZero() && l.offer == nil {
			return true
		}
	}
	return false
}

// post has the mailboxes told who has left, and asked about those who may have a signal there.
func (w *run) post(unsure []int) {
	if w.posting || len(w.leaving)+len(unsure) == 0 {
		return
	}
	p := post{Leave: w.leaving[:min(len(w.leaving), mostPosted)]}
	for _, id := range unsure[:min(len(unsure), mostPosted)] {
		l := w.listeners[id]
		waiter := &waiter{waiterID: waiterID{w.machine.Run, id}, Step: clip(w.Nonce.mask(l.Subject().Step), 200), Item: l.Subject().Item, Since: l.since.UnixMicro()}
		if !l.Expires.IsZero() {
			waiter.Expires = l.Expires.UnixMicro()
		}
		p.Check = append(p.Check, address(w, l, waiter))
	}
	w.leaving, w.posting = w.leaving[len(p.Leave):], true
	ctx := workflow.WithActivityOptions(w.ctx, postOptions(w.ctx, "(signals)"))
	var standings map[int]standing
	began := workflow.Now(w.ctx)
	w.await(workflow.ExecuteActivity(ctx, postActivity, p), &standings, func(err error) {
		if w.posting = false; err != nil { // It is tried without end, so somebody has failed it by hand.
			w.leaving = slices.Concat(p.Leave, w.leaving)
			return
		}
		w.posted(p, standings, began)
	})
}

func (w *run) posted(p post, standings map[int]standing, began time.Time) {
	for _, leave := range p.Leave {
		if leave.Content.Took != "" {
			w.untold--
		}
	}
	for _, check := range p.Check {
		id := check.Content.Effect
		l, standing := w.listeners[id], standings[id]
		if l == nil || standing != waiting && standing != full { // It is checked again, unless its offer comes first.
			continue
		}
		if l.checked = began; standing == full {
			l.turnedAway = true
			w.arrive(arrival{at: began, effect: id})
		}
	}
}

// unsure returns the Listens whose mailboxes have to be asked before the run may take what has
// arrived. After a time without workers, one may have a signal that was sent earlier than that.
func (w *run) unsure() (ids []int) {
	var racing map[string]bool
	races := func(l *listener) bool {
		if racing == nil {
			racing = w.racingSteps()
		}
		return racing[l.Subject().Step]
	}
	for id, l := range w.listeners {
		overdue := l.Expires.After(l.checked) && !l.Expires.After(workflow.Now(w.ctx))
		if l.offer == nil && !l.turnedAway && (l.checked.IsZero() || w.arrivals != nil && (overdue || l.checked.Before(w.lastArrival) && races(l))) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

func (w *run) racingSteps() map[string]bool {
	racing := map[string]bool{}
	for _, s := range w.machine.Result().Steps {
		if s.Step == nil {
			continue
		}
		for _, rival := range s.Step.Unless {
			racing[s.ID], racing[rival] = true, true
		}
	}
	return racing
}
