package command

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// longestNote is how much of an error the history keeps, in bytes.
const longestNote = 500

// allRecords is how many bytes of the latest turns' records the history keeps. Every prompt and every run has them.
const allRecords = 4 * longestRecord

// history is a chat's conversation so far. A script may replace it from any of its functions.
type history struct {
	mu  sync.Mutex
	all []model.Message
}

func (h *history) messages() []model.Message {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clip(h.all)
}

func (h *history) add(message, answer string, did any) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.all = append(slices.Clone(h.all), model.Message{Role: model.User, Content: message}, model.Message{Role: model.Assistant, Content: answer, Did: did})
	size := 0
	for i, m := range slices.Backward(h.all) {
		if m.Did == nil {
			continue
		}
		if size += len(value.Text(m.Did)); size > allRecords {
			h.all[i].Did = nil
		}
	}
}

// replace observes memory.compacted, with which a script replaces the history.
func (h *history) replace(e *bus.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if messages, err := model.MessagesFrom(e.Fields["messages"]); err == nil { // Otherwise the script's emit has already failed.
		h.all = messages
	}
}

// publish goes to the bus itself, as [runtime.Generation.Emit] shields observers from the end of
// ctx, and a person must be able to call off a slow summary.
func (h *history) publish(ctx context.Context, g *runtime.Generation) {
	if ctx.Err() != nil || !g.Bus.Has(bus.Observe, bus.ChatTurn) {
		return
	}
	fields := map[string]any{"messages": value.ListOf(h.messages(), func(m model.Message) any {
		m.Content, m.ToolCalls = g.Secrets.Text(m.Content), secret.Mask(&g.Secrets, m.ToolCalls)
		m.Did = secret.Mask(&g.Secrets, m.Did)
		return m.Data()
	})}
	for _, err := range g.Bus.Publish(ctx, &bus.Event{Name: bus.ChatTurn, Time: time.Now(), Fields: fields}) {
		if ctx.Err() == nil {
			g.Log(ctx, "warn", err.Error())
		}
	}
}

// historyEntry returns what the history keeps of a turn's end: its answer, or else a note.
// It is never empty, as providers refuse such a message.
func historyEntry(outcome luaapi.Outcome, err error) string {
	note := func(status plan.Status, why string) string {
		return fmt.Sprintf("[%s]", strings.TrimSuffix(fmt.Sprintf("%s: %s", status, model.Cut(why, longestNote)), ": "))
	}
	var answer string
	switch r := outcome.Result; {
	case err != nil:
		return note(plan.Failed, err.Error())
	case r != nil && r.Status == plan.Waiting && len(r.Waiting) > 0:
		return note(r.Status, term.WaitsFor(r))
	case r != nil && r.Status != plan.Completed:
		return note(r.Status, r.Error)
	case r != nil:
		answer = r.Answer
	case outcome.Value != nil:
		answer = value.Text(outcome.Value)
	}
	return cmp.Or(value.Printable(strings.TrimSpace(answer)), note(plan.Completed, ""))
}
