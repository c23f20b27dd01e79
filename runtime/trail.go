package runtime

import (
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// Trail reads a run's events from its record, so they are the same for every reader, whichever
// process drives the run, and whenever. Secrets are masked. It is for one goroutine.
type Trail struct {
	Run    string
	Script string

	engine  *Engine
	record  driver.Record
	machine planexec.Machine
	secrets secret.Set
	teller  perform.Teller
	advance func(replay.Visit) error
}

// Trail returns the named run's, at its start.
func (e *Engine) Trail(name string) (*Trail, error) {
	record, err := e.driver.Find(name)
	if err != nil {
		return nil, err
	}
	t := &Trail{Run: record.ID, Script: record.Script, engine: e, record: record}
	t.advance = e.driver.Follow(record, replay.Masking(&t.machine, &t.secrets))
	return t, nil
}

// Next returns the events that have been recorded since the last call. It does not wait for any.
func (t *Trail) Next() (events []*bus.Event, err error) {
	err = t.advance(func(in planexec.Input, effects []planexec.Effect) {
		for _, e := range t.teller.Tell(in, effects) {
			event := perform.Masked(&t.secrets, e)
			event.Resolve()
			event.Time, event.Run, events = in.At, t.Run, append(events, event)
		}
	})
	return events, err
}

// Notify sends to wake, without blocking, soon after the run has recorded more, and perhaps at other
// times, until stop is called. The channel should have a buffer, and Next should be called once first,
// for what came before. While a run rests, this costs next to nothing.
func (t *Trail) Notify(wake chan<- struct{}) (stop func()) {
	return t.engine.watches.add(t.engine.driver, t.record, wake)
}

// Status returns how the run stands after the events so far. It is Running until a turn has ended.
func (t *Trail) Status() plan.Status {
	if !t.machine.Resting() {
		return plan.Running
	}
	return t.machine.Status()
}

// Covers reports whether an event that a bus has published is of a kind that a trail has too.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Trail) Covers(e *bus.Event) bool { return perform.Retold(e) }
