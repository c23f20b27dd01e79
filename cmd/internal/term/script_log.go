package term

import (
	"context"
	"log/slog"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

// ScriptLog writes the lines of a server's log that are about one script. Each names the Script, unless that is empty.
type ScriptLog struct {
	Console *Console
	Script  string
}

// Brief is [Console.Brief].
func (l ScriptLog) Brief(e *bus.Event) {
	c := l.Console
	if l.Script == "" || e.ByScript() {
		c.Brief(e)
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	u := update{event: event{e}, page: page{style: style{color: c.style.color}}, console: c}
	if c.log != nil {
		if r := u.record(); r.Message != "" {
			r.AddAttrs(slog.String("script", l.Script))
			_ = c.log.Handler().Handle(context.Background(), r) // Nobody has to be reading.
		}
	} else if line := u.brief(); line != "" {
		c.screen.write(u.paint(dim, e.Time.Format(time.DateTime)) + " " + l.label() + only(e.Run != "", u.paint(dim, e.Run)+" ") + strings.TrimSpace(line) + "\n")
		c.refreshSoon()
	}
}

// Dated is [Console.Dated].
func (l ScriptLog) Dated(text string) { l.dated(slog.LevelInfo, text) }

// DatedWarning is [Console.DatedWarning].
func (l ScriptLog) DatedWarning(text string) { l.dated(slog.LevelWarn, value.Shorten(text)) }

func (l ScriptLog) dated(level slog.Level, text string) {
	if c := l.Console; c.log != nil && l.Script != "" {
		c.log.LogAttrs(context.Background(), level, text, append(subjectOf(text), slog.String("script", l.Script))...)
	} else {
		c.dated(level, l.label()+text)
	}
}

func (l ScriptLog) label() string { return only(l.Script != "", "["+visible(l.Script)+"] ") }
