package driver

import (
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Replay returns the named run's machine as it stands.
func Replay(d Driver, name string, reveal codec.Reveal) (*planexec.Machine, journal.Record, error) {
	m := new(planexec.Machine)
	record, err := d.Find(name)
	if err == nil {
		err = d.Follow(record, m, reveal)(func(planexec.Input, []planexec.Effect) {})
	}
	return m, record, err
}

// Result returns how the named run stands.
func Result(d Driver, name string, reveal codec.Reveal) (*plan.Result, error) {
	m, record, err := Replay(d, name, reveal)
	if err != nil {
		return nil, err
	}
	if record.Live {
		return Place(m.Result(), record), nil
	}
	result := m.Abandoned()
	if result.Status == plan.Waiting && record.Status == plan.Interrupted {
		result.Status = plan.Interrupted // As it is listed: it was claimed by a process that died at once.
	}
	result.Resumable = result.Resumable && record.Resumable
	return Place(result, record), nil
}

// Place adds to a result what the machine does not know.
func Place(result *plan.Result, r journal.Record) *plan.Result {
	result.Script, result.Dir, result.Trigger = value.Printable(r.Script), value.Printable(r.Dir), r.Trigger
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
