package driver

import (
	"errors"
	"time"
)

// Firing is the cause of a new run, and the conditions on which that is stored.
type Firing struct {
	Trigger   string
	InTurn    bool // The run leaves the queue only when the trigger's earlier runs have ended.
	Alone     bool // There is no run unless they have ended now.
	Latest    bool // It goes in turn, and the trigger's next such run cancels it if it is still queued.
	MaxQueued int  // For each trigger, so that one that is held up refuses no other.
	Key       Key
	Mark      Mark
	By        string    // Who has asked for it, if anybody.
	ByHand    bool      // A pause does not hold it.
	Due       time.Time // Unless it is zero, the time of a schedule, which fires only once.
}

// Exclusive reports whether there is a firing, and its run may not go on beside another of its trigger's.
func (f *Firing) Exclusive() bool { return f != nil && (f.InTurn || f.Alone) }

// Key makes a later firing with the same name a repeat. One with no name does not.
type Key struct {
	Name, Digest string
	TTL          time.Duration // Zero is for ever.
}

// Mark is how far a series of firings has got. One with no series is not kept.
type Mark struct {
	Series string
	Time   time.Time
}

// Declined says why a firing has started no run.
type Declined struct {
	Repeat, Skipped, Full, Paused bool
	Run                           string // The first firing's, or the one in the way.
	Digest                        string // The first firing's.
}

func (*Declined) Error() string { return "the firing starts no run" }

// Earlier is what a driver has stored of the firings before one. The driver sees to it that what
// it says still holds when the run is stored.
type Earlier interface {
	// SameKey returns the run and the digest of the firing that has the key, or no run.
	SameKey() (run, digest string, err error)
	// Unended returns a run of the trigger that has not ended, or none.
	Unended() (run string, err error)
	// QueueHas reports whether the run would have to wait, with n or more of its trigger's.
	QueueHas(n int) (bool, error)
}

// Admit returns nil if the firing is to start a run, and a [*Declined] if not.
func (f *Firing) Admit(earlier Earlier) error {
	if f.Key.Name != "" {
		if run, digest, err := earlier.SameKey(); err != nil || run != "" {
			return unlessFailed(&Declined{Repeat: true, Run: run, Digest: digest}, err)
		}
	}
	if f.Latest {
		return nil // It takes the place of the one that waits.
	}
	if f.Alone {
		if run, err := earlier.Unended(); err != nil || run != "" {
			return unlessFailed(&Declined{Skipped: true, Run: run}, err)
		}
	}
	if full, err := earlier.QueueHas(f.MaxQueued); err != nil || full {
		return unlessFailed(&Declined{Full: true}, err)
	}
	return nil
}

// History is [Earlier], with what is stored of the trigger itself.
type History interface {
	Earlier
	// SameDue reports whether a schedule's time has fired, though its key may have expired.
	SameDue() (bool, error)
	LatestPause() (Pause, error)
}

// AdmitTo is Admit, but also declines a time that has fired and, unless it is a repeat, what falls in a pause.
func (f *Firing) AdmitTo(history History) error {
	outcome := f.Admit(history)
	if d, declined := errors.AsType[*Declined](outcome); outcome != nil && (!declined || d.Repeat) {
		return outcome
	}
	if !f.Due.IsZero() {
		if fired, err := history.SameDue(); err != nil || fired {
			return unlessFailed(&Declined{Repeat: true}, err)
		}
	}
	if f.Trigger != "" && !f.ByHand {
		if pause, err := history.LatestPause(); err != nil || f.fallsIn(pause) {
			return unlessFailed(&Declined{Paused: true}, err)
		}
	}
	return outcome
}

// fallsIn also holds for a time that has passed in the pause, and that a server comes to only afterwards.
func (f *Firing) fallsIn(p Pause) bool {
	return p.InForce() || !f.Due.Before(p.Since) && f.Due.Before(p.Until)
}

// ReplacedBy is the reason for which a queued run is cancelled, when a later firing takes its place.
func ReplacedBy(run string) string { return "replaced in the queue by run " + run }

func unlessFailed(d *Declined, err error) error {
	if err != nil {
		return err
	}
	return d
}

// MovesMark reports whether the firing's mark moves up, given what came of admitting it. A firing
// that has found no room is to be tried again, so its series has not got past it.
func (f *Firing) MovesMark(outcome error) bool {
	d, declined := errors.AsType[*Declined](outcome)
	return f.Mark.Series != "" && (outcome == nil || declined && !d.Full)
}
