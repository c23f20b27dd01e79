package server

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"github.com/nexus/nexus/cmd/internal/wire"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const (
	longestLine = 64 << 10 // A longer one is sent in pieces.
	mostOutput  = 8 << 20  // A client that is further behind a run's log misses the rest.
)

// output makes events of a run's log again. The live ones would not do: a quick run has printed all before
// its client joins, and on a cluster only the workers have them.
type output struct {
	run     string
	after   string
	since   time.Time
	partial map[line]*plan.LogEntry // The lines that have not ended yet.
	surplus map[string]int          // Of a message that is no step's: how much more often the log has had it than the live events.
}

type line struct {
	stepPlace
	attempt int
	stream  plan.LogStream
}

func newOutput(run string, since time.Time) output {
	return output{run: run, since: since, partial: map[line]*plan.LogEntry{}, surplus: map[string]int{}}
}

// next returns what has been printed, and those of the live events that the log does not have.
func (o *output) next(engine *runtime.Engine, recorded, live []*bus.Event) (events []*bus.Event, err error) {
	size := 0
	for more := true; more; {
		page, err := engine.Logs(o.run, plan.LogQuery{After: o.after})
		if err != nil {
			return nil, err
		}
		for _, entry := range page.Entries {
			if !entry.Time.After(o.since) {
				continue
			}
			if size += len(entry.Text); size <= mostOutput {
				events = append(events, o.take(entry)...)
			} else if size-len(entry.Text) <= mostOutput {
				events = append(events, o.event(bus.Log, entry, map[string]any{"level": "warn", "message": "some output is left out here; the run's log has it"}))
			}
		}
		o.after, more = page.Next, page.More
	}
	for _, e := range recorded {
		if e.Name == bus.ToolResult || e.Name == bus.TurnEnd {
			events = append(events, o.endLines(e)...)
		}
	}
	for _, e := range live {
		if e.Resolve(); e.ByScript() || e.Name != bus.StepOutput && (e.Name != bus.Log || e.Fields["step"] == nil && o.isFirst(fmt.Sprint(e.Fields["message"]), -1)) {
			events = append(events, e)
		}
	}
	return events, nil
}

// isFirst reports whether a message comes from one source, 1 or -1, before it has come from the other.
func (o *output) isFirst(message string, source int) bool {
	surplus := o.surplus[message] + source
	if o.surplus[message] = surplus; surplus == 0 {
		delete(o.surplus, message)
	}
	return surplus*source > 0
}

func (o *output) take(entry plan.LogEntry) []*bus.Event {
	switch text := value.Printable(string(entry.Text)); {
	case entry.Stream == plan.LogStdout || entry.Stream == plan.LogStderr:
		return o.wholeLines(entry)
	case entry.Stream == plan.LogNote:
		return []*bus.Event{o.event(bus.Log, entry, map[string]any{"level": "info", "message": strings.TrimSuffix(text, "\n")})}
	case entry.Stream != plan.LogMessage:
	case entry.Level == "":
		return []*bus.Event{o.event(wire.Printed, entry, map[string]any{"text": string(entry.Text)})}
	case entry.Step != "" || o.isFirst(strings.TrimSuffix(text, "\n"), 1):
		return []*bus.Event{o.event(bus.Log, entry, map[string]any{"level": entry.Level, "message": strings.TrimSuffix(text, "\n")})}
	}
	return nil
}

func (o *output) wholeLines(entry plan.LogEntry) []*bus.Event {
	at := line{stepPlace{entry.Step, entry.Item}, entry.Attempt, entry.Stream}
	if begun := o.partial[at]; begun != nil {
		entry.Text = append(begun.Text, entry.Text...)
		delete(o.partial, at)
	}
	end := bytes.LastIndexAny(entry.Text, "\r\n") + 1
	if len(entry.Text)-end > longestLine {
		end = len(entry.Text)
	}
	if rest := entry; end < len(entry.Text) {
		rest.Text, o.partial[at] = bytes.Clone(entry.Text[end:]), &rest
	}
	if entry.Text = entry.Text[:end]; end == 0 {
		return nil
	}
	return []*bus.Event{o.printed(entry)}
}

// endLines returns the unfinished lines of the call that an event ends, or at a turn's end of all.
func (o *output) endLines(e *bus.Event) (events []*bus.Event) {
	for at, entry := range o.partial {
		if (e.Name == bus.TurnEnd || at.stepPlace == placeOf(e)) && !entry.Time.After(e.Time) {
			events = append(events, o.printed(*entry))
			delete(o.partial, at)
		}
	}
	return events
}

func (o *output) printed(entry plan.LogEntry) *bus.Event {
	return o.event(bus.StepOutput, entry, map[string]any{"stream": string(entry.Stream), "text": value.Printable(string(entry.Text))})
}

func (o *output) event(name string, entry plan.LogEntry, fields map[string]any) *bus.Event {
	if entry.Step != "" {
		fields["step"], fields["origin"] = entry.Step, entry.Origin
	}
	if entry.Item > 0 {
		fields["index"] = float64(entry.Item)
	}
	return &bus.Event{Name: name, Time: entry.Time, Run: o.run, Fields: fields}
}
