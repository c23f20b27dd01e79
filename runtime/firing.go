package runtime

import (
	"time"
)

// Overlap says what becomes of a trigger's firing while an earlier run of it has not ended.
type Overlap string

// The choices. An empty one allows.
const (
	OverlapAllow Overlap = "allow"
	OverlapQueue Overlap = "queue"
	OverlapSkip  Overlap = "skip"
)

// Firing is the cause of a run that is submitted. Every field may be left out.
type Firing struct {
	Trigger string
	Overlap Overlap
	By      string // Who has asked for it. That is the run's [plan.Result.StartedBy].

	Key    string        // A firing with the key of an earlier one is a repeat of it.
	TTL    time.Duration // How long the key is known. Zero is for ever.
	Digest string        // Of the request, which a repeat has to match.

	Series string    // Names a mark, for [Service.Since].
	Time   time.Time // The mark moves up to it.
}

// Receipt says what became of a firing.
type Receipt struct {
	Run     string // The new run; for a repeat, the first; for a skipped firing, the one in its way.
	Repeat  bool
	Skipped bool
}
