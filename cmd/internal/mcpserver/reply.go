package mcpserver

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/value"
)

// These keep a reply to a small part of an agent's context.
const (
	largestData  = 32 << 10 // In bytes of JSON.
	longestNote  = 2 << 10
	mostNotes    = 8
	mostCommands = 20
)

// reply is a tool's result: what --json gives, and what a person would have read on stderr.
type reply struct {
	data     map[string]any
	failed   bool
	notes    []string
	commands []string // For a person.
	whole    string   // The command that prints all of the data, if it is stored.
}

// replyOf puts data under a key unless it is an object, as structured content has to be, with room for a reply's own fields.
func replyOf(outcome Outcome, key string) *reply {
	data, isObject := outcome.Data.(map[string]any)
	if !isObject || data["notes"] != nil || data["commands"] != nil || data["truncated"] != nil {
		data = value.Fields(map[string]any{key: outcome.Data})
	}
	r := &reply{data: map[string]any{}, failed: outcome.Failed}
	if maps.Copy(r.data, data); outcome.Data == nil && outcome.Failed {
		r.note(fmt.Sprintf("The script has given no result, and the exit code is %d: it has called os.exit, or one of its runs has not completed.", outcome.Code))
	}
	return r
}

func (r *reply) note(notes ...string) { r.notes = append(r.notes, notes...) }

// result has the data as structured content, and again as text for the clients that read only that.
func (s *server) result(r *reply) *mcp.CallToolResult {
	data, cut := fit(r.data, largestData)
	notes := r.notes[:min(len(r.notes), mostNotes)]
	if cut {
		data["truncated"] = true
		note := fmt.Sprintf("This result is over %d KiB, so long texts and lists have been cut.", largestData>>10)
		if r.whole != "" {
			note += " For all of it: " + r.whole
		}
		notes = append(notes, note)
	}
	notes = append(notes, s.takeUnseen()...)
	for i, note := range notes {
		notes[i] = cutText(value.Printable(note), longestNote)
	}
	maps.Copy(data, value.Fields(map[string]any{"notes": value.Strings(notes), "commands": value.Strings(r.commands[:min(len(r.commands), mostCommands)])}))
	text := value.Text(data)
	result := &mcp.CallToolResult{StructuredContent: json.RawMessage(text), Content: []mcp.Content{&mcp.TextContent{Text: text}}, IsError: r.failed}
	if len(notes) > 0 { // With no escapes, a command can be copied.
		result.Content = append(result.Content, &mcp.TextContent{Text: strings.Join(notes, "\n")})
	}
	return result
}

func (s *server) takeUnseen() (news []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	count := min(len(s.unseen), mostNotes/2)
	news, s.unseen = s.unseen[:count:count], s.unseen[count:]
	return news
}
