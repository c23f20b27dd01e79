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
	// OverlapLatest is OverlapQueue, but a run that is still queued is cancelled for the next such firing.
	OverlapLatest Overlap = "latest"
)

// Firing is the cause of a run that is submitted. Every field may be left out.
type Firing struct {
	Trigger string
	Overlap Overlap
	By      string    // Who has asked for it. That is the run's [plan.Result.StartedBy].
	ByHand  bool      // A pause of the trigger does not hold it.
	Due     time.Time // The scheduled time that it is for. A second firing of the trigger for that time is a repeat.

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
	// Paused says that the trigger is paused, so nothing is stored, not even the key: the same firing
	// starts a run once the pause is over. A webhook's sender should be told to try again later.
	Paused bool
}
