// Package fault says what can go wrong in a drill, and keeps the record of one trial.
//
// A fault's name is its point and its kind, as in "ship:lost". If a trial has several chances of
// that, the second is "ship#2:lost". So a name means the same in every trial that has come the same way.
package fault

// Kind is a way of going wrong.
type Kind struct {
	Name    string
	When    string // Of those with one name, this tells it apart.
	Meaning string
}

// The kinds.
var (
	Fails       = Kind{"fails", "", "the call fails for good, and has no effect"}
	Lost        = Kind{"lost", "", "the call has its effect, and then times out"}
	CrashBefore = Kind{"crash", "before:", "nexus dies in the call, which has had no effect yet"}
	Crash       = Kind{"crash", "", "nexus dies before it has stored the call's outcome"}
	CrashAfter  = Kind{"crash", "after:", "nexus dies once it has stored the call's outcome"}
	Cancel      = Kind{"cancel", "", "the run is cancelled"}
	Reject      = Kind{"reject", "", "the question is refused"}
	Expires     = Kind{"expires", "", "the deadline passes"}
	Reordered   = Kind{"reordered", "", "whatever need not wait for it goes first"}
)

// None is no fault.
var None Kind

// Point is a place at which something could go wrong.
type Point struct {
	Name    string
	Cleanup bool // It is in a compensation or a finally step.
}
