package driver

import (
	"cmp"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Replay plays the named run as far as it has got.
func Replay(d Driver, name string, p *replay.Player) (Record, error) {
	record, err := d.Find(name)
	if err == nil {
		err = d.Follow(record, p)(nil)
	}
	return record, err
}

// Result returns the named run as it is now.
func Result(d Driver, name string, p *replay.Player) (*plan.Result, error) {
	record, err := Replay(d, name, p)
	if err != nil {
		return nil, err
	}
	result := resultOf(p.Machine(), record)
	result.BeforeLogs = p.Machine().Rules < rulesWithLogs
	return withAttention(Place(result, record), record), nil
}

// rulesWithLogs came with the first version that stores logs.
const rulesWithLogs planexec.Rules = 2

func resultOf(m *planexec.Machine, record Record) *plan.Result {
	if record.Live {
		return m.Result()
	}
	result := m.Abandoned()
	if result.Status == plan.Waiting && record.Status == plan.Interrupted {
		result.Status, result.Attention = plan.Interrupted, plan.AttentionInterrupted // As it is listed: it was claimed by a process that died at once.
	}
	result.Resumable = result.Resumable && record.Resumable
	return result
}

func withAttention(result *plan.Result, r Record) *plan.Result {
	if result.Unresumable = r.Unresumable; r.Unresumable != "" {
		result.Attention = plan.AttentionUnresumable
	}
	return result
}

// WaitsForMore reports whether a time or a signal can carry a run on.
func WaitsForMore(result *plan.Result) bool {
	return slices.ContainsFunc(result.Waiting, func(w plan.Wait) bool { return !w.ForPerson() })
}

// Place adds to a result what the machine does not know.
func Place(result *plan.Result, r Record) *plan.Result {
	result.Script, result.Dir, result.Trigger = value.Printable(r.ScriptPath()), value.Printable(r.Dir), r.Trigger
	result.Parent, result.Identity = cmp.Or(result.Parent, r.Parent), r.Script
	return result
}

// FirstExpiry returns when the first of a run's questions is overdue, or zero for never.
func FirstExpiry(result *plan.Result) (first time.Time) {
	for _, q := range result.Waiting {
		if !q.Expires.IsZero() && (first.IsZero() || q.Expires.Before(first)) {
			first = q.Expires
		}
	}
	return first
}
