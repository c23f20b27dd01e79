package planexec

import (
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// expectation is a call's wait for a letter, from a child or about a lock. No effect is pending for
// it, so a resume asks for nothing again. It is work, a wait, or neither, as when a child's
// questions stand for it.
type expectation struct {
	call    *call
	number  int
	halt    func(hard bool) // As for an effect.
	dismiss func()          // Called at a cancel, also in a compensation or a finally step.

	working bool
	passive bool
	wait    *wait
}

// expectations holds those that are open, by number.
type expectations map[int]*expectation

func (es expectations) inOrder() []*expectation {
	return slices.SortedFunc(maps.Values(es), func(a, b *expectation) int { return a.number - b.number })
}

// expect opens an expectation, as work.
func (c *call) expect(halt func(hard bool), dismiss func()) *expectation {
	e := &expectation{call: c, number: c.m.effects.nextID(), halt: halt, dismiss: dismiss}
	c.m.expected[e.number], c.expected = e, e
	e.work()
	return e
}

func (e *expectation) open() bool { return e != nil && e.call.m.expected[e.number] != nil }

func (e *expectation) work() { e.become(true, false) }

// rest makes it no work. It is among the run's waits unless what is nil.
func (e *expectation) rest(what *plan.Wait) {
	if what == nil {
		e.endWait()
	} else if e.wait == nil {
		e.wait = e.call.openWait(*what)
		e.wait.expected = true
	}
	e.become(false, true)
}

func (e *expectation) close() {
	delete(e.call.m.expected, e.number)
	e.become(false, false)
}

func (e *expectation) become(working, passive bool) {
	if !passive {
		e.endWait()
	}
	e.call.m.effects.working += count(working) - count(e.working)
	change := count(passive) - count(e.passive)
	if e.working, e.passive = working, passive; change != 0 {
		e.call.countWaiting(change)
	}
}

func (e *expectation) endWait() {
	if e.wait != nil {
		delete(e.call.m.waits, e.wait.number)
		e.wait = nil
	}
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
