package planexec

import (
	"cmp"
	"container/heap"
	"slices"
	"time"
)

// A driver may learn late, and in any order, that times have passed and that signals have come. Races
// are decided by when those things happened, so the machine puts them in that order itself.

// alarm is the end of a step's wait.
type alarm struct {
	at     time.Time
	effect int
}

func (a alarm) Before(b alarm) bool { return cmp.Or(a.at.Compare(b.at), a.effect-b.effect) < 0 }

// setAlarm has ring called at a deadline that is always in real time.
func (m *Machine) setAlarm(at time.Time, subject Subject, ring func()) (id int) {
	return awaitPassively(m, &Sleep{Until: at, subject: subject}, func(*Woke) { ring() })
}

// setWaitAlarm has ring called when a step's wait ends.
func (m *Machine) setWaitAlarm(at time.Time, subject Subject, ring func()) (id int) {
	id = awaitPassively(m, &Sleep{Until: at, Wait: true, subject: subject}, func(*Woke) { ring() })
	heap.Push(&m.alarms, alarm{at, id})
	return id
}

// NextAlarm returns the earliest pending [Sleep] that is a step's wait, or zeros.
func (m *Machine) NextAlarm() (effect int, at time.Time) {
	if len(m.alarms) == 0 {
		return 0, time.Time{}
	}
	return m.alarms[0].effect, m.alarms[0].at
}

// tidyAlarms leaves one on top that is pending.
func (m *Machine) tidyAlarms() {
	for len(m.alarms) > 0 && m.effects.pending[m.alarms[0].effect] == nil {
		heap.Pop(&m.alarms)
	}
}

// ringBefore ends the waits whose time is before a moment, but for one that is being answered.
func (m *Machine) ringBefore(moment time.Time, answered int) {
	for m.tidyAlarms(); len(m.alarms) > 0 && m.alarms[0].at.Before(moment) && m.alarms[0].effect != answered; m.tidyAlarms() {
		id := m.alarms[0].effect
		m.effects.add(id, &Stop{})
		m.effects.pending[id].take(&Woke{})
	}
}

// takeInOrder takes the answer to a pending effect of a wait, after all that came before it. That may
// withdraw the effect, and a Stop then says so.
func (m *Machine) takeInOrder(id int, at time.Time, fact Fact) {
	if m.ringBefore(at, id); m.effects.pending[id] != nil {
		m.effects.pending[id].take(fact)
	}
}

func (m *Machine) takeSignal(id int, s *Signalled) bool {
	w := m.effects.pending[id]
	if w == nil {
		return false
	}
	_, listens := w.op.(*Listen)
	if listens {
		m.takeInOrder(id, earlier(time.UnixMicro(s.Sent), m.clock.now), s)
	}
	return listens
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// catchUp takes what has happened while nothing drove the run.
func (m *Machine) catchUp(questions []*question, signals []Delivery, letters []Letter) {
	type event struct {
		at   time.Time
		take func()
	}
	var events []event
	for _, q := range questions {
		if !q.Expires.IsZero() && !q.Expires.After(m.clock.now) {
			events = append(events, event{q.Expires, func() {
				if m.ringBefore(q.Expires, 0); !q.closed {
					m.expire(q)
				}
			}})
		}
	}
	for _, d := range signals {
		events = append(events, event{time.UnixMicro(d.Sent), func() { m.takeSignal(d.Effect, &d.Signalled) }})
	}
	var sent int64
	for _, l := range letters {
		sent = max(sent, l.Sent) // They stay in order, whatever their senders' clocks say.
		events = append(events, event{time.UnixMicro(sent), func() { m.receive([]Letter{l}) }})
	}
	if m.follows(expiriesByTime) {
		slices.SortStableFunc(events, func(a, b event) int { return a.at.Compare(b.at) })
	}
	for _, e := range events {
		e.take()
	}
	m.ringBefore(m.clock.now.Add(1), 0)
}
