package testclock

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Conduct lets a test that replays a run say what happens next. Whenever nothing is busy, next is asked
// before the clock moves, and is told if nothing else is left to come. It is called with the clock's lock
// held, and what it returns is called without. Nil leaves the choice to the clock.
func (c *Clock) Conduct(next func(stuck bool) (happen func())) {
	c.locked(func() { c.conductor, c.hasWaits = next, true })
}

// conducted needs the lock.
func (c *Clock) conducted() (happen func()) {
	if c.conductor == nil {
		return nil
	}
	signal, _ := c.mail.first(c.now, nil)
	return c.conductor(signal == nil && len(c.alarms) == 0)
}

// Hold returns when ctx ends, and lets the clock move meanwhile.
func (c *Clock) Hold(ctx context.Context) {
	c.mu.Lock()
	b := c.block(ctx, nil)
	c.count(-1)
	c.mu.Unlock()
	c.await(b)
}

// Deliver sends a signal at once, for a conductor.
func (c *Clock) Deliver(name string, v any) (err error) {
	var deliveries []func()
	c.locked(func() {
		deliveries, err = c.mail.send(&signal{Signal: driver.Signal{Name: name, Value: v}, at: c.now}, c.now)
	})
	for _, deliver := range deliveries {
		deliver()
	}
	return err
}
