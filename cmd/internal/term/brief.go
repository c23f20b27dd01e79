package term

import (
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// The events that Brief shows of a server's runs, and of a worker's calls.
var (
	RunEvents  = []string{bus.Input, bus.TurnStart, bus.TurnEnd, bus.Log, bus.LockReleased}
	CallEvents = []string{bus.ToolInvoke, bus.ToolResult, bus.Log}
)

// Brief is Observe for a log: a dated line for each event.
func (c *Console) Brief(e *bus.Event) {
	if e.ByScript() {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	u := update{event: event{e}, page: page{style: style{color: c.style.color}}, console: c}
	if c.log != nil {
		u.logEvent()
	} else if line := u.brief(); line != "" {
		c.screen.write(u.paint(dim, strings.TrimSpace(e.Time.Format(time.DateTime)+" "+e.Run)) + " " + strings.TrimSpace(line) + "\n")
		c.refreshSoon()
	}
}

// Dated is Notice for a server's log.
func (c *Console) Dated(text string) { c.dated(slog.LevelInfo, text) }

// DatedWarning is Dated for a problem, which a log in JSON tells apart.
func (c *Console) DatedWarning(text string) { c.dated(slog.LevelWarn, value.Shorten(text)) }

func (c *Console) dated(level slog.Level, text string) {
	c.say(level, text, func(p *page) {
		p.add(p.paint(dim, time.Now().Format(time.DateTime)) + " " + strings.ReplaceAll(clean(text), "\n", "\n  "))
	})
}

func (u *update) brief() string {
	oneLine := func(text string) string { return cut(strings.Join(strings.Fields(clean(text)), " "), 400) }
	result, _ := u.Payload.(*plan.Result)
	switch {
	case u.Name == bus.Log:
		label, shown := u.logLabel()
		return only(shown, only(u.text("step") != "", visible(u.text("step"))+": ")+label+oneLine(u.text("message")))
	case u.Name == bus.LockReleased:
		return u.mark(markWarning) + " " + u.place().name() + ": " + oneLine(u.release())
	case u.console.quiet && (result == nil || result.Status == plan.Completed):
		return ""
	case u.Name == bus.ToolInvoke:
		return only(u.flag("undoing"), "undo ") + visible(u.text("step")) + only(plan.KindOfName(u.text("tool")) == plan.SharedTool, ": "+visible(u.text("tool")))
	case u.Name == bus.ToolResult:
		return only(u.text("error") != "", u.mark(markOf(plan.Failed))+" "+visible(u.text("step"))+": "+oneLine(u.text("error")))
	case u.Name == bus.TurnStart:
		_, fresh := u.console.fresh.LoadAndDelete(u.Run)
		return only(!fresh && u.console.polls[u.Run] == "", "resumed")
	case result == nil:
		u.console.fresh.Store(u.Run, nil)
		by := slices.DeleteFunc([]string{u.text("started_by"), u.trigger()}, func(name string) bool { return name == "" })
		return "started" + only(len(by) > 0, " by "+visible(strings.Join(by, " through "))) + only(u.text("goal") != "", ": "+oneLine(u.text("goal")))
	}
	if u.console.stillPolls(result) {
		return ""
	}
	why := u.text("error")
	if result.Status == plan.Waiting {
		why = WaitsFor(result)
	} else if dropped := droppedSteps(result); why == "" && dropped != nil {
		why = "dropped " + someNames(dropped)
	}
	return u.mark(markOfRun(result)) + " " + string(result.Status) + only(!result.Ended.IsZero(), " in "+took(result.Ended.Sub(result.Started))) +
		only(result.Rollback != "", ", rollback "+result.Rollback) + only(why != "", ": "+oneLine(why))
}

// trigger returns the one that the event of a run's input names, if any.
func (u *update) trigger() string {
	values, _ := u.Fields["context"].(map[string]any)
	trigger, _ := values["trigger"].(map[string]any)
	name, _ := trigger["name"].(string)
	return name
}

// stillPolls notes how a turn has ended, and reports whether it was just one more try of a poll.
func (c *Console) stillPolls(r *plan.Result) bool {
	before := c.polls[r.Run]
	delete(c.polls, r.Run)
	if r.Status != plan.Waiting || !slices.ContainsFunc(r.Waiting, func(w plan.Wait) bool { return w.Kind == plan.WaitPoll }) {
		return false
	}
	steps := map[string]bool{}
	for _, w := range r.Waiting {
		steps[w.Step] = true
	}
	c.polls[r.Run] = strings.Join(slices.Sorted(maps.Keys(steps)), "\n")
	return c.polls[r.Run] == before
}
