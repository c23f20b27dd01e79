package runtime

import (
	"cmp"
	"context"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const usualMaxQueued = 1000

// Triggers is what people do by hand with a script's triggers, as every server of the script sees them.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Triggers struct {
	queue     driver.Queue
	submit    func(context.Context, *driver.Program, plan.Intent, *driver.Firing) (run string, err error)
	maxQueued int      // Zero without a service.
	notices   *notices // Nil without one.
}

// Triggers returns those of the service's script.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Service) Triggers() *Triggers {
	return &Triggers{s.service.Queue(), s.service.Submit, s.maxQueued, s.notices}
}

// Triggers returns those of a script, as [Engine.Identify] names it. What is submitted to them waits
// for the script's service, and nothing is published.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) Triggers(script string) *Triggers {
	queue := e.driver.QueueOf(script)
	return &Triggers{queue: queue, submit: queue.Submit}
}

// limit returns how many runs of a trigger may wait. Without a service, that is as the latest has had it.
func (t *Triggers) limit() (int, error) {
	if t.maxQueued > 0 {
		return t.maxQueued, nil
	}
	terms, err := t.queue.Terms()
	return cmp.Or(terms.MaxQueued, usualMaxQueued), err
}

// Attended reports whether a live server, or on Temporal a worker, would start a run that is queued now.
func (t *Triggers) Attended() (bool, error) { return t.queue.Attended() }

// Pause has a trigger take only the firings that are [Firing.ByHand]. One that is paused stays as it is.
func (t *Triggers) Pause(trigger, by, reason string) error {
	return t.queue.Pause(trigger, driver.Pause{By: value.Printable(by), Reason: value.Printable(reason), Since: time.Now()})
}

// Unpause ends a trigger's pause, if it has one.
func (t *Triggers) Unpause(trigger string) error { return t.queue.Unpause(trigger) }

// Paused returns a trigger's pause as a value with by, since and reason, or nil if it is not paused.
func (t *Triggers) Paused(trigger string) (map[string]any, error) {
	p, err := t.queue.LatestPause(trigger)
	if err != nil || !p.InForce() {
		return nil, err
	}
	return value.Fields(map[string]any{"by": p.By, "since": p.Since.UTC().Format(time.RFC3339), "reason": p.Reason}), nil
}
