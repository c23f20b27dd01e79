package plan

import (
	"encoding/base64"
	"time"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/value"
)

// LogStream says where the text of a log's entry comes from.
type LogStream string

// The streams. The text of all but the first two ends with a line break, unless the next entry carries it on.
const (
	LogStdout  LogStream = "stdout"
	LogStderr  LogStream = "stderr"
	LogMessage LogStream = "log"     // From nexus.log, with a level, or from print, with none.
	LogRequest LogStream = "request" // One message to a model.
	LogReply   LogStream = "reply"
	LogError   LogStream = "error" // What the attempt has failed with. It is the attempt's last entry.
	LogNote    LogStream = "note"  // What nexus says of the log itself, such as that a part is missing.
)

// OfModel reports whether the stream is a part of talking to a model.
func (s LogStream) OfModel() bool { return s == LogRequest || s == LogReply }

// LogEntry is a piece of what a run has printed, with secrets masked.
type LogEntry struct {
	Time    time.Time `json:"time"`
	Step    string    `json:"step,omitzero"` // Empty for a planner, and for the run's answer.
	Item    int       `json:"item,omitzero"` // From 1; 0 if the step has no items.
	Attempt int       `json:"attempt,omitzero"`
	Origin  string    `json:"origin,omitzero"` // "step", "compensation", "model" for a model's call, "plan" or "synthesis".
	Tool    string    `json:"tool,omitzero"`   // Of a model's call.

	// Began tells apart attempts that have the same number, as in a later plan. Each turn of a model, and
	// each of its calls, has its own.
	Began time.Time `json:"began"`

	Stream  LogStream `json:"stream"`
	Level   string    `json:"level,omitzero"`   // Of a message.
	Role    string    `json:"role,omitzero"`    // Of a request: "system", "user", "assistant", "tool", or "tools" for those on offer.
	Missing int64     `json:"missing,omitzero"` // Of a note: how many bytes are left out here.
	Text    []byte    `json:"bytes,omitzero"`   // As it was written. It may be any part of a line, or many lines.
}

// Data returns the entry as a plain value. If its text is not UTF-8, base64 has the exact bytes.
func (e LogEntry) Data() map[string]any {
	data := value.Fields(map[string]any{
		"time": timeData(e.Time), "step": value.Printable(e.Step), "origin": e.Origin, "tool": e.Tool, "began": timeData(e.Began),
		"stream": string(e.Stream), "level": e.Level, "role": e.Role, "text": value.Printable(string(e.Text)),
	})
	put(data, "item", float64(e.Item))
	put(data, "attempt", float64(e.Attempt))
	put(data, "missing", float64(e.Missing))
	if !utf8.Valid(e.Text) {
		data["base64"] = base64.StdEncoding.EncodeToString(e.Text)
	}
	return data
}

// LogQuery asks for a page of a run's log. Its zero value asks for the first, of all but the talk with models.
type LogQuery struct {
	Step    string
	Own     bool // Only what belongs to no step: the planners' entries, and those of the run's answer.
	Item    int
	Attempt int
	LLM     bool   // Models' requests and replies are wanted too.
	After   string // The Next of an earlier page of the same query.
	Limit   int    // The most entries, if it is positive. A page also ends after about 1 MiB.
}

// Matches reports whether the query asks for an entry, on whichever page.
func (q LogQuery) Matches(e LogEntry) bool {
	return (q.Step == "" || q.Step == e.Step) && (!q.Own || e.Step == "") && (q.Item == 0 || q.Item == e.Item) &&
		(q.Attempt == 0 || q.Attempt == e.Attempt) && (q.LLM || !e.Stream.OfModel())
}

// LogPage is a part of a run's log. The entries of each attempt are in order.
type LogPage struct {
	Entries []LogEntry
	Next    string // Where to go on, now or once the run has printed more. It is never empty.
	More    bool   // The page is full, and the next need not be waited for.
	Status  Status // The run's, just before the page was read. So one that had ended has no later entries.

	// Deferred says that an attempt's entries come only once it has ended, as on Temporal.
	Deferred bool
}
