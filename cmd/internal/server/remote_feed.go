package server

import (
	"errors"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

const (
	mostFollowed = 100 // Of a run's children at once. The others are told of once they have ended.
	mostRounds   = 8   // Of reading a run that keeps moving.
)

// feed reads one run's events and log, and has a feed for each of its children that is at work.
type feed struct {
	engine *runtime.Engine
	trail  *runtime.Trail
	output output

	read, told           int       // How many recorded events it has read, and how many the client has had.
	since, childrenSince time.Time // The client has had all until then.

	goesOn   bool                  // The latest turn has not ended, or has left a wait that needs no person.
	requests map[string]*bus.Event // Those that have no response, by id.
	children map[stepPlace]*childFeed
	working  []*childFeed
}

type stepPlace struct {
	step  string
	index int
}

func placeOf(e *bus.Event) stepPlace {
	step, _ := e.Fields["step"].(string)
	index, _ := e.Fields["index"].(float64)
	return stepPlace{step, int(index)}
}

func newFeed(engine *runtime.Engine, trail *runtime.Trail, since time.Time) *feed {
	return &feed{
		engine: engine, trail: trail, since: since, childrenSince: since, output: newOutput(trail.Run, since),
		requests: map[string]*bus.Event{}, children: map[stepPlace]*childFeed{},
	}
}

// next reads the log after the events, so that it has what a step has printed before its end. It then looks
// at the events again, so that it has the start of each step that has printed.
func (f *feed) next(live []*bus.Event) (events []*bus.Event, err error) {
	for round := range mostRounds {
		recorded, err := f.readEvents()
		if err != nil {
			return nil, err
		} else if round > 0 && recorded == nil {
			break
		}
		printed, err := f.output.next(f.engine, recorded, live)
		if err != nil {
			return nil, err
		}
		events, live = slices.Concat(events, recorded, printed), nil
	}
	below, err := f.readChildren()
	return append(events, below...), err
}

func (f *feed) readEvents() (events []*bus.Event, err error) {
	recorded, err := f.trail.Advance()
	for ; err == nil && f.read < recorded; f.read++ {
		e := f.trail.Event(f.read)
		isNew := f.read >= f.told && e.Time.After(f.since)
		if f.note(e, isNew); isNew {
			events = append(events, e)
		}
	}
	f.told = max(f.told, f.read)
	return events, err
}

func (f *feed) note(e *bus.Event, isNew bool) {
	id, _ := e.Fields["id"].(string)
	switch e.Name {
	case bus.PlanApprovalRequest, bus.ToolApprovalRequest, bus.StepAskRequest:
		f.requests[id] = e
	case bus.PlanApprovalResponse, bus.ToolApprovalResponse, bus.StepAskResponse:
		delete(f.requests, id)
	case bus.TurnStart:
		f.goesOn = true
	case bus.TurnEnd:
		result, _ := e.Payload.(*plan.Result)
		f.goesOn = result != nil && slices.ContainsFunc(result.Waiting, func(w plan.Wait) bool { return !w.ForPerson() })
	case bus.StepChild, bus.StepUndo:
		f.noteChild(e, isNew)
	}
}

func (f *feed) noteChild(e *bus.Event, isNew bool) {
	at := placeOf(e)
	if run, _ := e.Fields["child"].(string); run != "" && (f.children[at] == nil || f.children[at].run != run) {
		f.children[at] = &childFeed{run: run}
	}
	child := f.children[at]
	if child == nil {
		return
	}
	child.done, child.missed = e.Fields["status"] != string(plan.Running), isNew
	if !child.working { // A quick child may have ended before its parent can tell of its start.
		child.working, f.working = true, append(f.working, child)
	}
}

// readChildren reads those that have ended, and the oldest of the others.
func (f *feed) readChildren() (events []*bus.Event, err error) {
	var working []*childFeed
	for _, child := range f.working {
		if child.done && child.missed || !child.done && len(working) < mostFollowed {
			more, err := child.next(f.engine, f.childrenSince)
			if err != nil {
				return nil, err
			}
			events = append(events, more...)
		}
		if child.done {
			child.feed, child.working = nil, false
		} else {
			working = append(working, child)
		}
	}
	f.working = working
	return events, nil
}

// childFeed is the run of a child step. A rollback takes it up again after it has ended.
type childFeed struct {
	run     string
	feed    *feed     // Nil unless it is being read.
	latest  time.Time // Of what has been read.
	working bool
	done    bool // Its step has done with it.
	missed  bool // The client has yet to hear of that.
}

func (c *childFeed) next(engine *runtime.Engine, since time.Time) ([]*bus.Event, error) {
	if c.feed == nil {
		trail, err := engine.Trail(c.run)
		if errors.Is(err, runtime.ErrNoRun) {
			return nil, nil // It is about to begin, or has been pruned.
		} else if err != nil {
			return nil, err
		}
		c.feed = newFeed(engine, trail, later(since, c.latest))
	}
	events, err := c.feed.next(nil)
	for _, e := range events {
		c.latest = later(c.latest, e.Time)
	}
	return events, err
}
