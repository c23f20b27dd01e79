package temporal

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/internal/locks"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// What passes between runs and locks is a format too. Its times are in microseconds.

const (
	lockWorkflow                     = "nexus.lock"
	postLockActivity, searchActivity = "nexus.post-locks", "nexus.find-deadlocks"
	closedRunsActivity               = "nexus.find-closed-runs"
	lockSignal, revokeUpdate         = "ops", "revoke"
	locksQuery                       = "locks" // Of a run: the names of those that it has, or has asked for.
)

// packedLock is the input of a lock's workflow, and the answer to the query for all that it has.
type packedLock struct {
	Contents []byte `json:"contents,omitzero"`
}

// lockContents is what a lock has. An entry's Name is the workflow's id, and its Label the name, masked.
type lockContents struct {
	Table      locks.Memory `json:"table"`
	News       []locks.News `json:"news,omitzero"`       // What has yet to be sent, in order.
	Unsearched []string     `json:"unsearched,omitzero"` // The tickets that may have closed a circle with other locks.
	Check      int64        `json:"check,omitzero"`      // When it looks for terminated holders next.
	Pause      int64        `json:"pause,omitzero"`      // From the last look to that one.
}

// lockOp is one of the three things that a run tells a lock. They are sent in lists, and any list may come twice.
type lockOp struct {
	Acquire *planexec.LockRequest `json:"acquire,omitzero"` // Its Name and Step are masked.
	Release string                `json:"release,omitzero"`
	Expire  string                `json:"expire,omitzero"`

	Alone bool `json:"alone,omitzero"` // The run that acquires has no other lock, and no ancestor.
}

// lockPost is some ops for a lock, which is known by its id or else by its name.
type lockPost struct {
	Lock string         `json:"lock,omitzero"`
	Name jsontext.Value `json:"name,omitzero"`
	Ops  []lockOp       `json:"ops"`
}

// lockSearch is the input of the activity that looks for deadlocks.
type lockSearch struct {
	Lock    string   `json:"lock"`
	Tickets []string `json:"tickets"`
	Owners  []string `json:"owners"` // Those that the tickets are within.
}

// verdicts is its output. It has the deadlock that a ticket has brought about, or "" for none. A ticket
// that it lacks has to be searched again.
type verdicts map[string]string

// revocation is the input of the update that releases a lock by force.
type revocation struct {
	Run    string `json:"run,omitzero"`
	By     string `json:"by,omitzero"`
	Reason string `json:"reason,omitzero"`
}
