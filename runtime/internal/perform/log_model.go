package perform

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// toolsRole is that of the entry which names the tools on offer.
const toolsRole = "tools"

// request adds what a model is sent. A conversation is sent whole at each turn, so of the messages up to
// the model's last one, it adds only those that are new to the log, as when a gate has changed them.
func (l *taskLog) request(x *exchange, tools []model.Tool) {
	if l == nil || l.run.Logs == nil {
		return
	}
	known := afterLastReply(x.Messages)
	earlier, recent := x.Messages[:known], x.Messages[known:]
	if len(x.turns) > 0 { // No gate has changed them.
		earlier, recent = x.Messages, x.turns[afterLastReply(x.turns):]
	}
	if len(tools) > 0 {
		names := make([]string, len(tools))
		for i, t := range tools {
			names[i] = t.Name
		}
		earlier = slices.Concat([]model.Message{{Role: toolsRole, Content: strings.Join(names, ", ")}}, earlier)
	}
	// An earlier process, or another worker, has stored the start of a conversation that is new to this one.
	storedElsewhere := l.isNew(model.Message{}) && x.iteration > 1
	var messages []model.Message
	for _, m := range earlier {
		if l.isNew(m) && !storedElsewhere {
			messages = append(messages, m)
		}
	}
	for _, m := range recent {
		l.isNew(m)
	}
	for _, m := range l.performer.forPrompt(append(messages, recent...)) {
		l.say(plan.LogEntry{Stream: plan.LogRequest, Role: m.Role}, spelled(m))
	}
}

func (l *taskLog) reply(m model.Message) {
	if l != nil && l.run.Logs != nil {
		m.Role = model.Assistant
		l.isNew(m)
		l.say(plan.LogEntry{Stream: plan.LogReply}, spelled(l.performer.forPrompt([]model.Message{m})[0]))
	}
}

func afterLastReply(messages []model.Message) int {
	for i, m := range slices.Backward(messages) {
		if m.Role == model.Assistant {
			return i + 1
		}
	}
	return 0
}

// spelled returns a message's text, and a line for each of its calls and attachments.
func spelled(m model.Message) string {
	var lines []string
	if m.Content != "" {
		lines = append(lines, m.Content)
	}
	for _, call := range m.ToolCalls {
		lines = append(lines, "calls "+call.Name+" "+value.Text(call.Args))
	}
	for _, a := range m.Attachments {
		lines = append(lines, fmt.Sprintf("attaches %s (%s, %d bytes)", a.Name, a.Type, a.Size()))
	}
	return strings.Join(lines, "\n")
}

// isNew reports whether this is the first time that the attempt has had a message.
func (l *taskLog) isNew(m model.Message) bool {
	a := l.about
	return l.run.said.add(saying{a.Step, a.Origin, m.Role, spelled(m), a.Item, a.Attempt})
}

// saying is a message of an attempt.
type saying struct {
	step, origin, role, text string
	item, attempt            int
}

// messageSet is the hashes of a run's recent messages. Its zero value is empty.
type messageSet struct {
	mu     sync.Mutex
	seed   maphash.Seed
	hashes map[uint64]struct{}
}

// mostHashes bounds the memory of a long run. To forget only has some messages stored again.
const mostHashes = 1 << 16

func (s *messageSet) add(m saying) (added bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.hashes == nil || len(s.hashes) == mostHashes {
		s.seed, s.hashes = maphash.MakeSeed(), map[uint64]struct{}{}
	}
	before := len(s.hashes)
	s.hashes[maphash.Comparable(s.seed, m)] = struct{}{}
	return len(s.hashes) > before
}
