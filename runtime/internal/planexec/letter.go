package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// Runs hear of each other, and of their locks, by letters. A driver delivers each at least once, and
// those of one sender in order. Letters are stored, so their fields keep their names.

// Letter has one of its three kinds of content.
type Letter struct {
	ID   int64 `json:"id,omitzero"` // The driver's own, by which it knows that the letter has been taken.
	Sent int64 `json:"sent"`        // In microseconds since 1970.

	Report *Report   `json:"report,omitzero"`
	Order  *Order    `json:"order,omitzero"`
	Lock   *LockNews `json:"lock,omitzero"`

	PeopleOnly bool `json:"people_only,omitzero"` // Its sender's, as in [Started], which the recipient takes over.
}

// NeedsAnswer reports whether the letter must reach even a run that has ended. Any other may wait
// until such a run is resumed, and be dropped if it cannot be.
func (l *Letter) NeedsAnswer() bool { return l.Order != nil && l.Order.Confirm }

// Bounce returns the answer to a letter that needs one, when the run that it is for cannot be reached.
func (l *Letter) Bounce(to, why string, now time.Time) Letter {
	return Letter{Sent: now.UnixMicro(), Report: &Report{Run: to, Heard: l.Order.Number, Standing: Ended, Status: plan.Failed, Error: why, Gone: true}}
}

// Order is what a parent tells its child to do.
type Order struct {
	Number  int  `json:"number"`           // From 1, for each child.
	Confirm bool `json:"confirm,omitzero"` // The child reports even if it has ended, and has nothing to do.

	Answer *Decided   `json:"answer,omitzero"`
	Expire string     `json:"expire,omitzero"` // The question whose time has passed.
	Cancel *Cancelled `json:"cancel,omitzero"`
	Retry  bool       `json:"retry,omitzero"` // Carry on after a failure.
	Undo   *Rollback  `json:"undo,omitzero"`  // It cancels a child that has not begun to end.
}

// Standing is what a parent needs to know of how its child stands.
type Standing string

// The standings. A child that has been Waiting does not say so each time that it works again.
const (
	Working Standing = "working"
	Waiting Standing = "waiting" // For a time, a signal, a lock or a child.
	Stuck   Standing = "stuck"   // Only people can carry it on.
	Ended   Standing = "ended"
)

// Report is what a child tells its parent.
type Report struct {
	Run      string      `json:"run"`
	Number   int         `json:"number,omitzero"` // From 1. A bounce has none.
	Heard    int         `json:"heard,omitzero"`  // The latest order that it has taken.
	Standing Standing    `json:"standing"`
	Usage    model.Usage `json:"usage,omitzero"` // All of it so far, with its own children's.

	Opened []OpenQuestion `json:"opened,omitzero"` // Since its last report.
	Closed []string       `json:"closed,omitzero"`

	// These are of a child that has ended.
	Status     plan.Status `json:"status,omitzero"`
	Error      string      `json:"error,omitzero"`
	Output     any         `json:"output,omitzero"`   // The step's, if it has completed.
	Withheld   string      `json:"withheld,omitzero"` // Why that cannot be passed on.
	Resumable  bool        `json:"resumable,omitzero"`
	Permanent  bool        `json:"permanent,omitzero"` // Trying again would not help.
	Undoable   bool        `json:"undoable,omitzero"`  // It has work that has not been undone.
	UndoFailed bool        `json:"undo_failed,omitzero"`
	UndoHalted bool        `json:"undo_halted,omitzero"`
	UndoError  string      `json:"undo_error,omitzero"`
	Gone       bool        `json:"gone,omitzero"` // This is a bounce.

	Irreversible bool `json:"irreversible,omitzero"` // It has done work that has no undo.
}

// OpenQuestion is one that nobody has answered in a child, or in a run below that.
type OpenQuestion struct {
	ID       string         `json:"id"`
	Run      string         `json:"run"` // The one that asks.
	Kind     string         `json:"kind"`
	Text     string         `json:"text"`
	Step     string         `json:"step,omitzero"`
	Item     int            `json:"item,omitzero"`
	ItemName string         `json:"item_name,omitzero"`
	Expires  int64          `json:"expires,omitzero"` // In microseconds since 1970.
	Timeout  time.Duration  `json:"timeout,omitzero"`
	Ask      *plan.Ask      `json:"ask,omitzero"`
	Plan     *plan.Plan     `json:"plan,omitzero"`
	Fields   map[string]any `json:"fields,omitzero"` // Of its event, but for the plan.
	Deciders *plan.Deciders `json:"deciders,omitzero"`

	Announced bool `json:"announced,omitzero"` // People have been told of it.
}

// LockNews is what has become of a [LockRequest].
type LockNews struct {
	Ticket  string    `json:"ticket"`
	State   LockState `json:"state"`
	Holders []string  `json:"holders,omitzero"` // The runs that kept it from one that has expired.
	Error   string    `json:"error,omitzero"`   // Why it is refused.
	By      string    `json:"by,omitzero"`      // Who has revoked it.
	Reason  string    `json:"reason,omitzero"`
}

// LockState is stored, so each keeps its word.
type LockState string

// A request is at once queued, granted or refused. After the last three, it is gone.
const (
	LockQueued  LockState = "queued"
	LockGranted LockState = "granted"
	LockRefused LockState = "refused"
	LockExpired LockState = "expired"
	LockRevoked LockState = "revoked"
)

func (m *Machine) send(to string, l Letter) {
	l.Sent, l.PeopleOnly = m.clock.now.UnixMicro(), m.PeopleOnly
	m.effects.add(0, &Send{To: to, Letter: l})
}

func (m *Machine) read(l Letter) {
	m.PeopleOnly = m.PeopleOnly || l.PeopleOnly
	switch {
	case l.Report != nil:
		m.takeReport(l.Report)
	case l.Order != nil:
		m.obey(l.Order)
	case l.Lock != nil:
		m.takeLockNews(l.Lock)
	}
}

func (m *Machine) readAll(letters []Letter) {
	for _, l := range letters {
		m.read(l)
	}
}

// receive takes letters while the run is being driven, each after the waits that ended before it.
func (m *Machine) receive(letters []Letter) {
	for _, l := range letters {
		m.ringBefore(earlier(time.UnixMicro(l.Sent), m.clock.now), 0)
		m.read(l)
	}
}
