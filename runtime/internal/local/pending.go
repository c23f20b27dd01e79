package local

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// AddPending implements [driver.Shared].
func (l *Driver) AddPending(result *plan.Result) error {
	pending, err := l.pending(result.Run)
	for _, h := range pending {
		result.Pending = append(result.Pending, h.Directions.Pending())
	}
	if err == nil && driver.WaitsForMore(result) {
		err = l.markDelivered(result.Run, result.Waiting)
	}
	return err
}

// pending returns the open handovers that still fit a run, in the order in which they are to be applied.
func (l *Driver) pending(id string) (pending []journal.Handover, err error) {
	open, err := l.journal.OpenHandoversOf(id)
	if err != nil || open == nil {
		return nil, err
	}
	record, err := l.journal.Find(id)
	if err != nil {
		return nil, err
	}
	var machine planexec.Machine
	result, err := driver.Result(l, id, replay.Masking(&machine, new(secret.Set)))
	if err != nil {
		return nil, err
	}
	for _, h := range open {
		if err := l.refuseIfOutdated(record, h); errors.Is(err, driver.ErrRefused) {
			continue
		} else if err != nil {
			return nil, err
		}
		resumed, err := h.Directions.Resumed(result)
		if h.Directions.Reload {
			resumed.Reload = new(planexec.Reload)
		}
		if err == nil && machine.Check(resumed) == nil {
			pending = append(pending, h)
		}
	}
	slices.SortFunc(pending, inOrder)
	return pending, nil
}

func inOrder(a, b journal.Handover) int {
	return cmp.Or(urgency(b.Directions)-urgency(a.Directions), cmp.Compare(a.ID, b.ID))
}

// urgency puts what stops a run ahead of what would run more of it, which could only be undone.
func urgency(d driver.Directions) int {
	switch {
	case d.Cancel:
		return 2
	case d.Reject:
		return 1
	}
	return 0
}

// isBehind reports whether another handover of the same run has to be applied first.
func (l *Driver) isBehind(h journal.Handover) (bool, error) {
	if open, err := l.journal.OpenHandoversOf(h.Run); err != nil || len(open) < 2 {
		return false, err // This spares nearly every handover a replay.
	}
	pending, err := l.pending(h.Run)
	return len(pending) > 0 && inOrder(pending[0], h) < 0, err
}

// recordedFirst keeps new directions for a claimed run from overtaking a handover. If they repeat
// that one, or only carry the run on, it is returned to be applied in their place. Others are refused.
func (l *Driver) recordedFirst(id string, d driver.Directions) (h journal.Handover, err error) {
	pending, err := l.pending(id)
	if err != nil || pending == nil || urgency(d) > urgency(pending[0].Directions) {
		return h, err
	}
	h = pending[0]
	if !d.AddsNothingTo(h.Directions, id) {
		return h, fmt.Errorf("%s is recorded and not yet applied; a server applies it, and so does a plain resume", h.Directions.Pending())
	}
	h.Directions.AcceptEnv = h.Directions.AcceptEnv || d.AcceptEnv
	return h, nil
}
