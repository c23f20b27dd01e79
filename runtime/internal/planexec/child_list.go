package planexec

import (
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// These are for a driver whose runs can be ended or removed behind their parents' backs.

// AttendedChildren returns the ids of the children whose end a call waits for, sorted.
func (m *Machine) AttendedChildren() []string {
	return idsOf(m.family.attended, func(ch *child) bool { return ch.spawn == nil })
}

// UndoableChildren returns the ids of those that a rollback would undo, sorted.
func (m *Machine) UndoableChildren() []string {
	return idsOf(m.family.children, func(ch *child) bool { return ch.work != nil && ch.latest.Undoable })
}

// LoseChild returns the letter that stands for the last report of a child which will send no more,
// or nil if no call waits for that. Nobody knows what the child has done, so it is not tried again.
func (m *Machine) LoseChild(run, why string, now time.Time) *Letter {
	ch := m.family.attended[run]
	if ch == nil || ch.spawn != nil {
		return nil
	}
	return &Letter{Sent: now.UnixMicro(), Report: &Report{Run: run, Heard: ch.orders + 1, Standing: Ended, Status: plan.Interrupted, Error: why, Gone: true}}
}

func idsOf(children map[string]*child, match func(*child) bool) (ids []string) {
	for id, ch := range children {
		if match(ch) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}
