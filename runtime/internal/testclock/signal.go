package testclock

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/tool"
)

// mail is a test's signals. They are not in the journal, which keeps real time.
type mail struct {
	kept      []*signal   // In the order of their times. Some may be yet to come.
	listeners []*listener // The oldest first.
	keyed     map[string]*signal
	sent      []map[string]any // By the script.
}

type signal struct {
	driver.Signal
	at   time.Time
	told driver.Sent // To its sender.
}

func (s *signal) expired(now time.Time) bool { return now.Sub(s.at) >= driver.KeepSignalsFor }

func (s *signal) data() map[string]any {
	data := map[string]any{"name": s.Name, "all": s.All, "kept": s.told.Kept}
	if s.Value != nil {
		data["value"] = s.Value
	}
	return data
}

func (s *signal) fact() *planexec.Signalled {
	return &planexec.Signalled{Value: s.Value, Sent: s.at.UnixMicro()}
}

type listener struct {
	name   string
	since  time.Time
	run    *Run
	effect int
}

type afterKey struct{}

// After returns a context in which a signal is the test's own, and is sent when d has passed.
func (*Clock) After(ctx context.Context, d time.Duration) context.Context {
	return context.WithValue(ctx, afterKey{}, d)
}

// Sent returns the signals that the script has sent as plain values, less the repeats of a key.
func (c *Clock) Sent() (sent []map[string]any) {
	c.locked(func() { sent = slices.Clone(c.mail.sent) })
	return sent
}

// Signal sends a signal once all else is blocked, so that it finds the same waiters every time.
func (c *Clock) Signal(ctx context.Context, given driver.Signal) (sent driver.Sent, err error) {
	after, byTest := ctx.Value(afterKey{}).(time.Duration)
	if c.Sleep(ctx, 0); ctx.Err() != nil {
		return sent, context.Cause(ctx)
	}
	var deliveries []func()
	c.locked(func() {
		m, s := &c.mail, &signal{Signal: given, at: c.now.Add(after)}
		if first := m.keyed[s.Key]; first != nil && !first.expired(c.now) {
			sent, err = first.repeat(given)
			return
		}
		if deliveries, err = m.send(s, c.now); err != nil {
			return
		}
		if sent = s.told; s.Key != "" {
			m.keyed[s.Key] = s
		}
		if !byTest {
			m.sent = append(m.sent, s.data())
		}
	})
	for _, deliver := range deliveries {
		deliver()
	}
	return sent, err
}

func (s *signal) repeat(again driver.Signal) (driver.Sent, error) {
	if !reflect.DeepEqual(s.Signal, again) {
		return driver.Sent{}, tool.Mark(fmt.Errorf("the key %q was used for another signal", s.Key), driver.ErrRefused)
	}
	return driver.Sent{Runs: s.told.Runs, Kept: s.told.Kept, Repeat: true}, nil
}

func (m *mail) send(s *signal, now time.Time) (deliveries []func(), err error) {
	for _, l := range slices.Clone(m.listeners) {
		if l.name == s.Name && s.at.Equal(now) && (s.All || deliveries == nil) {
			deliveries, s.told.Runs = append(deliveries, m.hand(s, l)), append(s.told.Runs, l.run.id)
		}
	}
	if s.All || deliveries != nil {
		return deliveries, nil
	}
	alike := slices.DeleteFunc(slices.Clone(m.kept), func(k *signal) bool { return k.Name != s.Name || k.expired(now) })
	if len(alike) >= driver.MaxKeptOfName {
		return nil, tool.Mark(fmt.Errorf("signal %q: %d of that name are kept, which is the limit", s.Name, len(alike)), driver.ErrBusy)
	}
	m.kept, s.told.Kept = insert(m.kept, s, func(a, b *signal) int { return a.at.Compare(b.at) }), true
	return nil, nil
}

// first returns the earliest signal whose oldest listener is of a run, or with nil of any.
func (m *mail) first(now time.Time, run *Run) (*signal, *listener) {
	for _, s := range m.kept {
		i := slices.IndexFunc(m.listeners, func(l *listener) bool { return l.name == s.Name })
		if i >= 0 && !s.expired(now) && (run == nil || m.listeners[i].run == run) {
			return s, m.listeners[i]
		}
	}
	return nil, nil
}

// hand uses a signal up on a listener. What it returns tells the run, and is called without the lock.
func (m *mail) hand(s *signal, l *listener) (deliver func()) {
	m.kept, m.listeners = remove(m.kept, s), remove(m.listeners, l)
	return func() { l.run.post(l.effect, s.fact()) }
}

// Listen has an effect answered by a signal of a name, unless it is stopped.
func (r *Run) Listen(effect int, name string) (stop func()) {
	c := r.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	l := &listener{name, c.now, r, effect}
	c.mail.listeners = insert(c.mail.listeners, l, func(a, b *listener) int { return cmp.Or(a.since.Compare(b.since), a.run.number-b.run.number) })
	return func() { c.locked(func() { c.mail.listeners = remove(c.mail.listeners, l) }) }
}

// TakeKept uses up the earliest signal that has come for one of the run's listeners, if there is one.
func (r *Run) TakeKept() (effect int, fact *planexec.Signalled) {
	c := r.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	s, l := c.mail.first(c.now, r)
	if s == nil || s.at.After(c.now) {
		return 0, nil
	}
	c.mail.hand(s, l)
	return l.effect, s.fact()
}

// SignalsToCome reports whether the test has scheduled a signal for a later time.
func (r *Run) SignalsToCome() bool {
	c := r.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.ContainsFunc(c.mail.kept, func(s *signal) bool { return s.at.After(c.now) })
}
