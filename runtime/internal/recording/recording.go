// Package recording reads what the world gave a run and its children, for a test to give it again.
package recording

import (
	"fmt"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// Recording is a run up to its first end, with the runs of its child steps.
type Recording struct {
	Origin driver.Origin
	Intent plan.Intent
	Result *plan.Result // At that end, or else now.
	Runs   []string     // Its id, and its descendants'.

	// Outcomes are in the order in which they came, each with the fields of an entry of a test's replay.
	// The words of a model that planned are not stored, so its "reply" is the *plan.Plan that came of them, if any.
	Outcomes []map[string]any

	Steps []*plan.Step   // Of all their plans.
	Waits []plan.Wait    // Those that are open.
	Locks map[string]int // The slots of each lock that other runs kept from it.
	Gaps  []string       // What the outcomes leave out or stand in for, in sentences.

	PlannedWithoutModel bool // Some plan cost no model call.
	HasLookups          bool // Some planner's calls of tools are stored. Older runs have none.
}

// outcome is one of a recording's, until its place among them is known.
type outcome struct {
	fields    map[string]any
	at        time.Time
	stoppable bool // A cancel would end the wait for it.
}

// family reads the runs of one recording.
type family struct {
	*Recording
	driver  driver.Driver
	secrets *secret.Set
	until   time.Time // The first end of the run at the top, or zero.
}

// Read returns the named run's. It adds to the set the secrets that it comes to know, for the caller to mask.
func Read(d driver.Driver, name string, secrets *secret.Set) (*Recording, error) {
	record, err := d.Find(name)
	if err != nil {
		return nil, err
	}
	f := family{Recording: &Recording{Locks: map[string]int{}}, driver: d, secrets: secrets}
	outcomes, err := f.read(record, "")
	if err != nil {
		return nil, err
	}
	for _, o := range outcomes {
		f.Outcomes = append(f.Outcomes, o.fields)
	}
	f.Origin, err = d.Origin(record)
	return f.Recording, err
}

// read returns the outcomes of a run and its descendants. The path names the child steps that lead to it.
func (f *family) read(record driver.Record, path string) ([]*outcome, error) {
	r, machine := newReader(f, path), new(planexec.Machine)
	f.Runs = append(f.Runs, record.ID)
	if err := f.driver.Follow(record, replay.Masking(machine, f.secrets))(r.visit); err != nil {
		return nil, err
	}
	result := r.ended
	if result == nil {
		if result = machine.Result(); !record.Live {
			result = machine.Abandoned()
		}
		f.Waits = append(f.Waits, result.Waiting...)
	}
	if path == "" {
		f.Intent, f.Result = machine.Intent, driver.Place(result, record)
		r.settleTop(result)
	}
	outcomes := r.finish(result)
	for _, child := range r.children {
		record, err := f.driver.Find(child.run)
		if err != nil {
			return nil, fmt.Errorf("the child of step %q: %w", child.step, err)
		}
		below, err := f.read(record, child.path)
		if err != nil {
			return nil, err
		}
		for _, o := range below {
			o.stoppable = o.stoppable && !r.finally[child.step]
		}
		outcomes = append(outcomes, below...)
	}
	slices.SortStableFunc(outcomes, func(a, b *outcome) int { return a.at.Compare(b.at) })
	return withCancel(outcomes, r.cancel), nil
}

// withCancel puts a cancel after all that it would have stopped, had that not ended before it heard.
func withCancel(outcomes []*outcome, cancel *outcome) []*outcome {
	if cancel == nil {
		return outcomes
	}
	var before, after []*outcome
	for _, o := range outcomes {
		switch {
		case o.at.Before(cancel.at):
			before = append(before, o)
		case o.stoppable && o.fields["failure"] != string(planexec.Stopped):
			o.at, before = cancel.at, append(before, o)
		default:
			after = append(after, o)
		}
	}
	return slices.Concat(before, []*outcome{cancel}, after)
}

func (f *family) gap(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(f.Gaps, text) {
		f.Gaps = append(f.Gaps, text)
	}
}
