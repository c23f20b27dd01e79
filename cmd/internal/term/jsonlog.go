package term

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// longestLine is where a line that a script prints is broken, so that none is held without end.
const longestLine = 64 << 10

// VerboseEvents are those that Brief shows in a verbose log in JSON.
var VerboseEvents = append([]string{bus.ToolInvoke, bus.ToolResult, bus.StepOutput}, RunEvents...)

// JSONLog returns a logger that writes each record of at least a level as a line of JSON.
func JSONLog(w io.Writer, level slog.Level) *slog.Logger {
	return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.MessageKey {
			a.Key = "message" // As events call it.
		}
		return a
	}}))
}

// subjectOf returns the trigger or the run that a server's warning begins with, if any.
func subjectOf(message string) []slog.Attr {
	kind, rest, _ := strings.Cut(message, " ")
	if quoted, err := strconv.QuotedPrefix(rest); kind == "trigger" && err == nil {
		name, _ := strconv.Unquote(quoted) // It has just been found to be quoted.
		return []slog.Attr{slog.String(kind, name)}
	}
	if id, _, _ := strings.Cut(rest, " "); kind == "run" {
		return []slog.Attr{slog.String(kind, strings.TrimSuffix(id, ":"))}
	}
	return nil
}

// logEvent is Brief for a log in JSON.
func (u *update) logEvent() {
	if r := u.record(); r.Message != "" {
		_ = u.console.log.Handler().Handle(context.Background(), r) // Nobody has to be reading.
	}
}

// record has no message if the event is not to be shown.
func (u *update) record() slog.Record {
	trigger := u.noteTrigger()
	level, message := u.level(), u.text("text")
	if u.Name != bus.StepOutput {
		message = strings.TrimLeftFunc(u.brief(), isMark)
	}
	if u.Name == bus.Log && message != "" {
		message = u.text("message")
	}
	r := slog.NewRecord(u.Time, level, strings.TrimSuffix(message, "\n"), 0)
	add := func(key, text string) {
		if text != "" {
			r.AddAttrs(slog.String(key, text))
		}
	}
	add("event", u.Name)
	add("run", u.Run)
	add("trigger", trigger)
	for _, key := range []string{"started_by", "step", "stream", "status", "rollback", "error"} {
		add(key, u.text(key))
	}
	if index, ok := u.Fields["index"].(float64); ok {
		r.AddAttrs(slog.Int("index", int(index)))
	}
	return r
}

// isMark reports whether a character is one of those that a line of Brief may have before its words.
func isMark(c rune) bool {
	return c == ' ' || c == '!' || c == '?' || c > 0x7f && !unicode.In(c, unicode.Letter, unicode.Number)
}

func (u *update) level() slog.Level {
	var level slog.Level
	switch status := plan.Status(u.text("status")); {
	case u.Name == bus.Log:
		_ = level.UnmarshalText([]byte(u.text("level"))) // Any other is information.
	case u.Name == bus.StepOutput:
		level = slog.LevelDebug
	case status == plan.Failed, u.text("rollback") == plan.RollbackFailed:
		level = slog.LevelError
	case status == plan.Interrupted, u.text("error") != "", u.Name == bus.LockReleased:
		level = slog.LevelWarn
	}
	return level
}

// noteTrigger returns the trigger of the event's run, which it remembers from the start to the end of the first turn.
func (u *update) noteTrigger() string {
	known := u.console.triggers
	if result, ok := u.Payload.(*plan.Result); ok {
		delete(known, u.Run)
		return result.Trigger
	}
	if u.Name == bus.Input && u.trigger() != "" {
		known[u.Run] = u.trigger()
	}
	return known[u.Run]
}

// LineLog makes a record of each line that is written to it. It is safe for concurrent use.
type LineLog struct {
	Log *slog.Logger

	mu   sync.Mutex
	open []byte // The line that has not ended yet.
}

func (l *LineLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for piece := range bytes.Lines(p) {
		text, ended := bytes.CutSuffix(piece, []byte("\n"))
		if l.open = append(l.open, text...); ended || len(l.open) >= longestLine {
			l.flush()
		}
	}
	return len(p), nil
}

// Close logs a last line that has no end.
func (l *LineLog) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.flush()
}

func (l *LineLog) flush() {
	if len(l.open) > 0 {
		l.Log.Info(string(l.open))
		l.open = nil
	}
}
