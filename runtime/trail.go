package runtime

import (
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/plan"
)

// Trail reads a run's events from its record, so they are the same for every reader, whichever
// process drives the run, and whenever. Secrets are masked. It is for one goroutine. The trails of a run
// share one copy of it, so their events must not be changed.
type Trail struct {
	Run    string
	Script string
	Parent string // The run that has started it, if any.

	engine *Engine
	record driver.Record // The shared one may be older.
	shared *retelling
	status plan.Status
	given  int // How many events Next has returned.
}

// Trail returns the named run's, at its start.
func (e *Engine) Trail(name string) (*Trail, error) {
	record, err := e.driver.Find(name)
	if err != nil {
		return nil, err
	}
	return &Trail{Run: record.ID, Script: record.Script, Parent: record.Parent, engine: e, record: record, shared: e.retellings.of(e.driver, record), status: plan.Running}, nil
}

// Listed returns the run as [Engine.List] had it when the trail was made. It replays nothing.
func (t *Trail) Listed() *plan.Result { return listed(t.record) }

// Next returns the events that have been recorded since the last call. It does not wait for any.
func (t *Trail) Next() (events []*bus.Event, err error) {
	recorded, err := t.Advance()
	for ; t.given < recorded; t.given++ {
		events = append(events, t.Event(t.given))
	}
	return events, err
}

// Advance brings Status up to date, and returns how many events the run has had. It makes none of them.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Trail) Advance() (recorded int, err error) {
	recorded, status, err := t.shared.advance()
	if err == nil {
		t.status = status
	}
	return recorded, err
}

// Event makes one of the events that Advance has counted. The first is 0.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Trail) Event(index int) *bus.Event { return t.shared.event(index) }

// LeftOpen returns the ids of the questions that are open, and that the script's handlers have passed over.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Trail) LeftOpen() []string { return t.shared.leftOpen() }

// Notify sends to wake, without blocking, soon after the run has recorded more, and perhaps at other
// times, until stop is called. The channel should have a buffer, and Next should be called once first,
// for what came before. While a run rests, this costs next to nothing.
func (t *Trail) Notify(wake chan<- struct{}) (stop func()) {
	return t.engine.watches.add(t.engine.driver, t.shared.record, wake)
}

// Status returns how the run stands after the events so far. It is Running until a turn has ended, or a
// command sits through the run's waits.
func (t *Trail) Status() plan.Status { return t.status }

// Covers reports whether an event that a bus has published is of a kind that a trail has too.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Trail) Covers(e *bus.Event) bool { return perform.Retold(e) }
