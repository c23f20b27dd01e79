package server

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/nexus/nexus/cmd/internal/wire"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// progress tells one client of a run and its descendants.
type progress struct {
	root     *feed
	latest   time.Time // Of all that has been read.
	skipping bool      // The client wants nothing of what has happened so far.
	standing string    // What it has last been told of how the run stands.
}

// newProgress goes on from a cursor. That has the exact place in the run's own events and log, and a time for its children's.
func newProgress(engine *runtime.Engine, trail *runtime.Trail, cursor string) (*progress, error) {
	p := &progress{root: newFeed(engine, trail, time.Time{}), skipping: cursor == wire.Now}
	if cursor == "" || p.skipping {
		return p, nil
	}
	var micros int64
	var after string
	_, err := fmt.Sscanf(cursor, "%d %d @%s", &p.root.told, &micros, &after)
	if err == nil {
		p.root.output.after, err = url.QueryUnescape(after)
	}
	if err != nil {
		return nil, failf(http.StatusBadRequest, "Last-Event-ID: want the id of an event, got %q", cursor)
	}
	p.latest = time.UnixMicro(micros)
	p.root.childrenSince = p.latest
	return p, nil
}

func (p *progress) cursor() string {
	return fmt.Sprintf("%d %d @%s", p.root.told, p.latest.UnixMicro(), url.QueryEscape(p.root.output.after))
}

// next returns what has happened since the last call, and whether that is anything. It is given the events that are not recorded.
func (p *progress) next(live []*bus.Event) (next wire.Progress, news bool, err error) {
	events, err := p.root.next(live)
	if err != nil {
		return next, false, err
	}
	slices.SortStableFunc(events, func(a, b *bus.Event) int { return a.Time.Compare(b.Time) })
	for _, e := range events {
		if e.Name == bus.TurnEnd && e.Run == p.root.trail.Run {
			e.Payload = nil // The client looks up the result of the last turn alone.
		}
		if p.latest = later(p.latest, e.Time); !p.skipping {
			next.Events = append(next.Events, wire.OfEvent(e))
		}
	}
	next.Status, next.GoesOn = p.root.trail.Status(), p.root.goesOn
	open := p.root.trail.LeftOpen()
	for _, id := range open {
		if request := p.root.requests[id]; request != nil {
			next.Open = append(next.Open, wire.OfEvent(request))
		}
	}
	if next.Status == plan.Waiting { // Another reader may have brought the questions further than the events.
		if recorded, err := p.root.trail.Advance(); err != nil || recorded > p.root.read {
			next.Status = plan.Running
		}
	}
	standing := fmt.Sprint(next.Status, open, len(next.Open))
	news = len(events) > 0 || standing != p.standing
	p.skipping, p.standing = false, standing
	return next, news, nil
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
