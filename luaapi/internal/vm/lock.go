package vm

import (
	"context"
	"sync/atomic"
	"time"
)

// tickInterval is how often the holder of the lock is told that time has passed, while others wait.
const tickInterval = 50 * time.Millisecond

// A lock is fair, can be waited for with a context, and ticks for as long as somebody waits.
type lock struct {
	held    chan struct{}
	waiters atomic.Int32
	ticker  *time.Timer
	ticked  atomic.Bool // until the holder has noticed
	onTick  func()
}

func (l *lock) init(onTick func()) {
	l.held, l.onTick = make(chan struct{}, 1), onTick
	l.ticker = time.AfterFunc(time.Hour, l.tick)
	l.ticker.Stop()
}

func (l *lock) tick() {
	if l.waiters.Load() > 0 {
		l.ticked.Store(true)
		l.onTick()
		l.ticker.Reset(tickInterval)
	}
}

// wait takes the lock, unless giveUp is closed first.
func (l *lock) wait(giveUp <-chan struct{}) (taken bool) {
	if l.waiters.Add(1) == 1 {
		l.ticker.Reset(tickInterval)
	}
	defer l.waiters.Add(-1)
	select {
	case l.held <- struct{}{}:
		l.ticked.Store(false) // that time was another call's
		return true
	case <-giveUp:
		return false
	}
}

// take gives c the lock and a full turn, unless giveUp is closed first.
// The wait does not count against the timeouts of the handlers that c is part of.
func (vm *VM) take(c *call, giveUp <-chan struct{}) bool {
	select {
	case vm.lock.held <- struct{}{}:
	default:
		c.allowance.Count(+1, 0)
		defer c.allowance.Count(-1, 0)
		if !vm.lock.wait(giveUp) {
			return false
		}
	}
	c.allowance.Count(0, +1)
	vm.turn, vm.meter.watching = fullTurn, false
	vm.turn.run(-int(vm.meter.ran)) // those belong to earlier turns
	return true
}

func (vm *VM) acquire(c *call) { vm.take(c, nil) }

func (vm *VM) acquireUnlessDone(c *call) error {
	if c.ctx.Err() != nil || !vm.take(c, c.done) {
		return context.Cause(c.ctx)
	}
	return nil
}

func (vm *VM) release(c *call) {
	c.allowance.Count(0, -1)
	<-vm.lock.held
}
