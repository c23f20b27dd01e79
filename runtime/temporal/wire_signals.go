package temporal

import "github.com/go-json-experiment/json/jsontext"

// What passes between runs, mailboxes and senders is a format too. Its times are in microseconds.

const (
	mailboxWorkflow, keyWorkflow         = "nexus.mailbox", "nexus.signal-key"
	postActivity                         = "nexus.post"
	letterSignal, offerSignal            = "letter", "offer"
	receiptSignal                        = "receipt"
	waitersQuery, receiptQuery, allQuery = "waiters", "receipt", "all"
)

// mailboxInput is that of a mailbox's workflow, and the answer to the query for all that it has.
type mailboxInput struct {
	Name     jsontext.Value `json:"name"`
	Contents []byte         `json:"contents,omitzero"` // Compressed.
}

// contents is what a mailbox has, each the oldest first.
type contents struct {
	Signals  []*heldSignal `json:"signals,omitzero"`
	Waiters  []*waiter     `json:"waiters,omitzero"`
	Receipts []*receipt    `json:"receipts,omitzero"`
}

// mailboxMemo counts the kept signals, so that a sender can heed the limits without a worker.
type mailboxMemo struct {
	Kept  int `json:"kept,omitzero"`
	Bytes int `json:"bytes,omitzero"`
}

// letter is the one Temporal signal of a mailbox, so that all come in order. Any may come twice.
type letter struct {
	Send  *heldSignal `json:"send,omitzero"`
	Join  []*waiter   `json:"join,omitzero"`
	Leave []departure `json:"leave,omitzero"`
	Drop  string      `json:"drop,omitzero"` // The id of its receipt.
}

// heldSignal is one that is kept, or is on offer.
type heldSignal struct {
	ID    string         `json:"id"` // If it is keyed, that of its key's workflow.
	Keyed bool           `json:"keyed,omitzero"`
	Value jsontext.Value `json:"value,omitzero"`
	Sent  int64          `json:"sent"`
	All   bool           `json:"all,omitzero"`

	Offers   int      `json:"offers,omitzero"`   // How many waiters have yet to take it or leave.
	Runs     []string `json:"runs,omitzero"`     // Those that it is offered to, or that have taken it.
	Answered bool     `json:"answered,omitzero"` // It has had its receipt.
}

// waiterID names a run's Listen.
type waiterID struct {
	Run    string `json:"run"`
	Effect int    `json:"effect"`
}

type waiter struct {
	waiterID
	Step    string `json:"step"` // Masked.
	Item    int    `json:"item,omitzero"`
	Since   int64  `json:"since"`
	Expires int64  `json:"expires,omitzero"`

	Offered string `json:"offered,omitzero"` // The id of a signal.
	Remind  int64  `json:"remind,omitzero"`  // When it is sent an offer next.
	Pause   int64  `json:"pause,omitzero"`   // From that to the one after.
}

// departure says that a Listen has ended.
type departure struct {
	waiterID
	Took string `json:"took,omitzero"` // The id of the signal that it has used up.
}

// offer is what a mailbox sends a run, in a list. With no ID, it only asks whether the run still waits.
type offer struct {
	Mailbox string         `json:"mailbox"`
	Effect  int            `json:"effect"`
	ID      string         `json:"id,omitzero"`
	Value   jsontext.Value `json:"value,omitzero"`
	Sent    int64          `json:"sent,omitzero"`
}

// receipt says what has become of a signal, or of a drop.
type receipt struct {
	ID      string   `json:"id"`
	Sent    int64    `json:"sent,omitzero"`
	Runs    []string `json:"runs,omitzero"`
	Kept    bool     `json:"kept,omitzero"`
	Dropped int      `json:"dropped,omitzero"`
	Forget  int64    `json:"forget,omitzero"` // Zero until its key's workflow has it.

	sending bool
}

// post is the input of the activity by which a run reaches mailboxes.
type post struct {
	Leave []addressed[departure] `json:"leave,omitzero"`
	Check []addressed[*waiter]   `json:"check,omitzero"` // Each joins its mailbox, unless it has.
}

// addressed is something for a mailbox, which is known by its id or else by its signal's name.
type addressed[T any] struct {
	Mailbox string         `json:"mailbox,omitzero"`
	Name    jsontext.Value `json:"name,omitzero"`
	Content T              `json:"content"`
}

// standing is how a waiter stands with its mailbox. The activity returns these by effect, but none for one that has yet to join.
type standing string

const (
	waiting  standing = "waiting"
	full     standing = "full"     // The mailbox has no room for it.
	promised standing = "promised" // An offer is on its way.
)
