package planexec

import (
	"maps"
	"slices"
	"time"
)

// effects keeps track of what the machine has asked for.
type effects struct {
	due     []Effect // Those of the input that is being applied.
	end     *End     // It comes after them.
	unread  bool     // Nobody is going to read them.
	lastID  int
	pending map[int]*waiter
	working int           // How many of the pending are work, not waiting.
	delays  int           // How many of those are a retry's delay.
	took    time.Duration // By the one that has just been answered.
}

// waiter is the machine's side of a pending effect.
type waiter struct {
	op       answerable
	call     *call // Set if op is its Invoke.
	deferred bool  // That Invoke has not been begun.
	since    time.Time
	passive  bool            // It waits for a time or a signal.
	take     func(Fact) bool // Reports whether the fact is one that answers op.
	halt     func(hard bool) // Called when nothing new may start or, if hard, when all must stop.
}

func (w *waiter) inFlight() bool { return w != nil && w.call != nil && !w.deferred }

func (e *effects) add(id int, op Op) { e.due = append(e.due, Effect{id, op}) }

func (e *effects) nextID() int {
	e.lastID++
	return e.lastID
}

func (e *effects) pendingIDs() []int { return slices.Sorted(maps.Keys(e.pending)) }

// withdraw stops an effect, if it is pending, and ignores its answer.
func (e *effects) withdraw(id int) {
	if e.forget(id) {
		e.add(id, &Stop{})
	}
}

func (e *effects) forget(id int) bool {
	w := e.pending[id]
	if w != nil && !w.passive {
		e.working--
		if sleep, ok := w.op.(*Sleep); ok && sleep.Delay {
			e.delays--
		}
	}
	delete(e.pending, id)
	return w != nil
}

// await asks for an effect, and has its answer passed to then.
func await[F Fact](m *Machine, op answerable, then func(F), halt func(hard bool)) (id int) {
	e := &m.effects
	id = e.nextID()
	e.pending[id] = &waiter{op: op, since: m.clock.now, halt: halt, take: func(fact Fact) bool {
		answer, ok := fact.(F)
		if ok {
			e.took = m.clock.now.Sub(e.pending[id].since)
			e.forget(id)
			then(answer)
		}
		return ok
	}}
	e.working++
	e.add(id, op)
	return id
}

// awaitPassively is await for what does not count as work.
func awaitPassively[F Fact](m *Machine, op answerable, then func(F)) (id int) {
	id = await(m, op, then, nil)
	m.effects.pending[id].passive = true
	m.effects.working--
	return id
}

func (m *Machine) takeAnswer(id int, fact Fact) bool {
	w := m.effects.pending[id]
	if w.inFlight() {
		switch fact.(type) {
		case *Deferred:
			w.deferred = true
			return true
		case *Lost:
			m.effects.forget(id)
			m.repeatIfSafe(w.call.interrupt())
			return true
		}
	}
	if w == nil {
		return false
	}
	_, woke := fact.(*Woke)
	if sleep, ok := w.op.(*Sleep); ok && woke && !sleep.Delay && id != m.clock.alarm { // An approval may have lost before it expired.
		m.takeInOrder(id, sleep.Until.Add(1), fact)
		return true
	}
	return w.take(fact)
}

func (m *Machine) emit(name string, fields func() map[string]any) {
	m.effects.add(0, &Emit{Name: name, Fields: fields})
}
