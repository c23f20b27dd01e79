package driver

import (
	"context"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// Firings is the part of a [Service] that takes new runs.
type Firings interface {
	// Submit gives a [*Declined] if the firing starts no run.
	Submit(context.Context, *Program, plan.Intent, *Firing) (run string, err error)
	Since(series string) (time.Time, error)
	Queue() Queue
}

// Queue is where a script's firings go. It drives no run, so a command may use it.
type Queue interface {
	// Submit is a service's, but always leaves the run to wait for one.
	Submit(context.Context, *Program, plan.Intent, *Firing) (run string, err error)
	// Recall returns what a firing with the key would be told if it is a repeat, or else nil.
	Recall(key string) *Declined
	// Ahead returns the oldest run of a trigger that has not ended, or "" if it knows of none.
	Ahead(trigger string) (run string)
	// Queued returns how many of a trigger's runs wait for their turn.
	Queued(trigger string) (int, error)
	// Fired returns the times in a range for which a schedule has started runs, in any order and perhaps twice.
	Fired(trigger string, in Seconds) ([]int64, error)

	// Pause leaves a pause that is in force as it is.
	Pause(trigger string, p Pause) error
	Unpause(trigger string) error
	// LatestPause returns a zero one if the trigger has had none.
	LatestPause(trigger string) (Pause, error)

	// NoteTerms tells commands of a server's, and Terms returns the latest, or zero ones.
	NoteTerms(Terms) error
	Terms() (Terms, error)
	// Attended reports whether a live process would start a run that is queued now.
	Attended() (bool, error)
}

// Queues is a [Driver]'s way to a script's queue without a service.
type Queues interface {
	// QueueOf does no I/O.
	QueueOf(script string) Queue
}

// Terms are those on which a server takes a script's runs.
type Terms struct {
	MaxQueued int
	Dir       string // Where they work.
}

// Pause is a time in which a trigger starts nothing by itself. Temporal's memos hold it.
type Pause struct {
	By     string    `json:"by,omitzero"`
	Reason string    `json:"reason,omitzero"`
	Since  time.Time `json:"since"`
	Until  time.Time `json:"-"` // Zero while it lasts.
}

// InForce reports whether there is a pause, and it has not ended.
func (p Pause) InForce() bool { return !p.Since.IsZero() && p.Until.IsZero() }

// Seconds is a range of Unix times, with both ends.
type Seconds struct{ From, To int64 }

// Has reports whether a time is in the range.
func (s Seconds) Has(t int64) bool { return s.From <= t && t <= s.To }

// EarliestStart returns a time before which no run has started for one in the range, even if a clock was set back.
func (s Seconds) EarliestStart() time.Time { return time.Unix(s.From, 0).Add(-24 * time.Hour) }

// DueOf returns the time that a schedule has started a run for, given the run's first input. That is
// all that the first release has stored of it.
func DueOf(first []byte) (due int64, scheduled bool) {
	in, err := codec.New(nil, codec.Masked).Decode(first)
	started, ok := in.Fact.(*planexec.Started)
	if err != nil || !ok {
		return 0, false
	}
	trigger, _ := started.Intent.Context["trigger"].(map[string]any)
	text, _ := trigger["time"].(string)
	at, err := time.Parse(time.RFC3339, text)
	return at.Unix(), err == nil && trigger["manual"] == nil
}
