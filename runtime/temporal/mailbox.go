package temporal

import (
	"cmp"
	"errors"
	"slices"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Each name of a signal has a mailbox: a workflow that is open while it has a signal, a waiter or a
// receipt. It offers a signal to a waiter, and holds on to it until that leaves, with it or without.
// So no signal is lost or taken twice, whatever dies.

// The limits of a mailbox, within which its contents fit the input of a new history.
const (
	mostKeptBytes = 1 << 20
	mostWaiters   = 10_000
)

// keepReceiptsFor outlasts a sender's requests, so that one which is repeated is known.
const keepReceiptsFor = 3 * requestTimeout

// mailbox is the workflow. Its decisions are in histories, so changing them takes a version.
type mailbox struct {
	contents
	sender
	input   mailboxInput
	letters workflow.ReceiveChannel
	byID    map[waiterID]*waiter
	closed  []waiterID // Those whose runs have been found closed.
}

func runMailbox(ctx workflow.Context, input mailboxInput) error {
	m := &mailbox{input: input, letters: workflow.GetSignalChannel(ctx, letterSignal), byID: map[waiterID]*waiter{}}
	m.ctx, _ = workflow.NewDisconnectedContext(ctx)
	if err := unpackJSON(input.Contents, &m.contents); err != nil {
		panic(err) // That fails only the task, so nothing is lost.
	}
	for _, w := range m.Waiters {
		m.byID[w.waiterID] = w
	}
	if err := m.answerQueries(); err != nil {
		return err
	}
	for {
		m.changed = false
		m.receive()
		m.expire()
		if m.sending == 0 && len(m.Signals)+len(m.Waiters)+len(m.Receipts) == 0 {
			return nil
		}
		if err := m.list(); err != nil {
			return err
		}
		if next := m.nextHistory(); next != nil {
			return workflow.NewContinueAsNewError(m.ctx, mailboxWorkflow, next)
		}
		m.sendOffers()
		m.sendReceipts()
		m.setAlarm()
		if err := workflow.Await(m.ctx, func() bool { return m.changed || m.letters.Len() > 0 }); err != nil {
			return err
		}
	}
}

func (m *mailbox) receive() {
	for l := (letter{}); m.letters.ReceiveAsync(&l); l = (letter{}) {
		for _, d := range l.Leave {
			m.leave(d)
		}
		for _, w := range l.Join {
			m.join(w)
		}
		if l.Send != nil {
			m.accept(l.Send)
		}
		if l.Drop != "" {
			m.drop(l.Drop)
		}
		m.match()
	}
	// These come last, since a run that has taken a signal says so before it closes.
	for _, id := range m.closed {
		m.leave(departure{waiterID: id})
	}
	m.closed = nil
	m.match()
}

func (m *mailbox) join(w *waiter) {
	if m.byID[w.waiterID] == nil && len(m.Waiters) < mostWaiters {
		w.Pause = longestReminder.Microseconds()
		w.Remind = m.now() + w.Pause
		m.byID[w.waiterID], m.Waiters = w, append(m.Waiters, w)
	}
}

func (m *mailbox) leave(d departure) {
	w := m.byID[d.waiterID]
	if w == nil {
		return
	}
	delete(m.byID, d.waiterID)
	m.Waiters = without(m.Waiters, w)
	s := m.signal(w.Offered)
	if s == nil {
		return
	}
	if s.Offers--; d.Took != s.ID {
		s.Runs = without(s.Runs, w.Run)
	}
	if s.Offers == 0 && (s.All || d.Took == s.ID) {
		m.Signals = without(m.Signals, s)
		m.answer(s, false)
	}
}

func (m *mailbox) accept(s *heldSignal) {
	if m.signal(s.ID) != nil || m.receipt(s.ID) != nil {
		return
	}
	for _, w := range m.Waiters {
		if s.All && w.wants(s) {
			m.promise(s, w)
		}
	}
	if s.All && s.Offers == 0 {
		m.answer(s, false)
	} else {
		m.Signals = append(m.Signals, s)
	}
}

// match promises each kept signal to the oldest waiter that wants it.
func (m *mailbox) match() {
	for _, s := range m.Signals {
		if !s.kept() {
			continue
		}
		if i := slices.IndexFunc(m.Waiters, func(w *waiter) bool { return w.wants(s) }); i >= 0 {
			m.promise(s, m.Waiters[i])
		} else {
			m.answer(s, true)
		}
	}
}

func (s *heldSignal) kept() bool     { return s.Offers == 0 }
func (s *heldSignal) expires() int64 { return s.Sent + driver.KeepSignalsFor.Microseconds() }

// wants goes by when things happened, and not by when a worker has come to see them.
func (w *waiter) wants(s *heldSignal) bool {
	return w.Offered == "" && (w.Expires == 0 || s.Sent <= w.Expires) && w.Since < s.expires()
}

func (m *mailbox) promise(s *heldSignal, w *waiter) {
	s.Offers, s.Runs = s.Offers+1, append(s.Runs, w.Run)
	w.Offered, w.Remind, w.Pause = s.ID, m.now(), shortestReminder.Microseconds()
}

func (m *mailbox) drop(id string) {
	if held := len(m.Signals); m.receipt(id) == nil {
		m.Signals = slices.DeleteFunc(m.Signals, (*heldSignal).kept)
		m.Receipts = append(m.Receipts, &receipt{ID: id, Dropped: held - len(m.Signals), Forget: m.after(keepReceiptsFor)})
	}
}

// answer makes a signal's receipt, unless it has had one.
func (m *mailbox) answer(s *heldSignal, kept bool) {
	if s.Answered {
		return
	}
	r := &receipt{ID: s.ID, Sent: s.Sent, Runs: slices.Clone(s.Runs), Kept: kept}
	if s.Answered, m.Receipts = true, append(m.Receipts, r); !s.Keyed {
		r.Forget = m.after(keepReceiptsFor)
	}
}

func (m *mailbox) expire() {
	m.Signals = slices.DeleteFunc(m.Signals, func(s *heldSignal) bool { return s.kept() && s.expires() <= m.now() })
	m.Receipts = slices.DeleteFunc(m.Receipts, func(r *receipt) bool { return r.Forget != 0 && r.Forget <= m.now() })
}

func (m *mailbox) signal(id string) *heldSignal {
	return find(m.Signals, func(s *heldSignal) bool { return s.ID == id })
}

func (m *mailbox) receipt(id string) *receipt {
	return find(m.Receipts, func(r *receipt) bool { return r.ID == id })
}

func (m *mailbox) answerQueries() error {
	return errors.Join(
		workflow.SetQueryHandler(m.ctx, allQuery, func() (mailboxInput, error) { return m.pack(), nil }),
		workflow.SetQueryHandler(m.ctx, receiptQuery, func(id string) (receipt, error) { return *cmp.Or(m.receipt(id), new(receipt)), nil }),
		workflow.SetQueryHandler(m.ctx, waitersQuery, m.standings),
	)
}

func (m *mailbox) standings(ids []waiterID) (map[int]standing, error) {
	standings := map[int]standing{}
	for _, id := range ids {
		if w := m.byID[id]; w != nil && w.Offered != "" {
			standings[id.Effect] = promised
		} else if w != nil {
			standings[id.Effect] = waiting
		} else if len(m.Waiters) >= mostWaiters {
			standings[id.Effect] = full
		}
	}
	return standings, nil
}

func find[T any](list []*T, matches func(*T) bool) *T {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return list[i]
	}
	return nil
}

// without removes the first of a list's items that equals one.
func without[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}
