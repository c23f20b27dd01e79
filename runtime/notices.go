package runtime

import (
	"context"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// mostNotices is how many events a service publishes at once. The next one waits for a place.
const mostNotices = 64

// notices publishes a service's own events. It does so in the background, so that a slow handler makes
// no schedule late.
type notices struct {
	active      *driver.ActiveRuns
	places      chan struct{}
	lastSkipped sync.Map // The key of each trigger's latest firing that has been skipped.
}

func newNotices(active *driver.ActiveRuns) *notices {
	return &notices{active: active, places: make(chan struct{}, mostNotices)}
}

// skipped publishes trigger.skipped. A file or a time is submitted until there is room, and counts once.
func (n *notices) skipped(g *Generation, f Firing, reason, inTheWay, why string) {
	if n == nil || f.Trigger == "" {
		return
	}
	if last, _ := n.lastSkipped.Swap(f.Trigger, f.Key); f.Key != "" && last == f.Key {
		return
	}
	n.publish(g, "", bus.TriggerSkipped, map[string]any{"trigger": f.Trigger, "run": inTheWay, "reason": reason, "message": value.Printable(g.Secrets.Shorten(why))})
}

func (n *notices) unresumable(g *Generation, r driver.Record) {
	n.publish(g, r.ID, bus.RunAttention, map[string]any{"reason": string(plan.AttentionUnresumable), "message": r.Unresumable, "goal": r.Goal})
}

func (n *notices) publish(g *Generation, run, name string, fields map[string]any) {
	release := n.active.Reserve(&g.program)
	n.places <- struct{}{}
	go func() {
		defer func() { <-n.places }()
		defer release()
		g.performer.Emit(perform.WithRun(context.Background(), &perform.Run{ID: run, Context: tool.MapValues(nil)}), name, value.Fields(fields))
	}()
}

// wait returns when the handlers have heard all, or grace has ended.
func (n *notices) wait(grace context.Context) {
	for range mostNotices {
		select {
		case n.places <- struct{}{}:
			defer func() { <-n.places }()
		case <-grace.Done():
			return
		}
	}
}
