package term

import (
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// BriefEvents are those that Brief takes.
var BriefEvents = []string{bus.Input, bus.TurnStart, bus.TurnEnd, bus.Log}

// Brief is Observe for a server's log: a dated line when a run starts, logs something, or stops.
func (c *Console) Brief(e *bus.Event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	u := update{event: event{e}, page: page{style: style{color: c.style.color}}, console: c}
	if line := u.brief(); line != "" {
		c.screen.write(u.paint(dim, strings.TrimSpace(e.Time.Format(time.DateTime)+" "+e.Run)) + " " + strings.TrimSpace(line) + "\n")
		c.refreshSoon()
	}
}

// Dated is Notice for a server's log.
func (c *Console) Dated(text string) {
	c.tell(func(p *page) {
		p.add(p.paint(dim, time.Now().Format(time.DateTime)) + " " + strings.ReplaceAll(clean(text), "\n", "\n  "))
	})
}

func (u *update) brief() string {
	oneLine := func(text string) string { return cut(strings.Join(strings.Fields(clean(text)), " "), 400) }
	result, _ := u.Payload.(*plan.Result)
	switch {
	case u.Name == bus.Log:
		label, shown := u.logLabel()
		return only(shown, only(u.text("step") != "", spell(u.text("step"))+": ")+label+oneLine(u.text("message")))
	case u.console.quiet && (result == nil || result.Status == plan.Completed):
		return ""
	case u.Name == bus.TurnStart:
		_, fresh := u.console.fresh.LoadAndDelete(u.Run)
		return only(!fresh, "resumed")
	case result == nil:
		u.console.fresh.Store(u.Run, nil)
		values, _ := u.Fields["context"].(map[string]any)
		trigger, _ := values["trigger"].(map[string]any)
		name, _ := trigger["name"].(string)
		return "started" + only(name != "", " by "+spell(name)) + only(u.text("goal") != "", ": "+oneLine(u.text("goal")))
	}
	why := u.text("error")
	if result.Status == plan.Waiting {
		why = result.Waiting[0].Question
	}
	return u.mark(markOf(result.Status)) + " " + string(result.Status) + only(!result.Ended.IsZero(), " in "+took(result.Ended.Sub(result.Started))) +
		only(result.Rollback != "", ", rollback "+result.Rollback) + only(why != "", ": "+oneLine(why))
}
