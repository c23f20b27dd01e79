package perform

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const withheldNote = "what it has printed is withheld, since the script has a before:tool.result gate; only what the gates have cleared is stored"

// taskLog is the one path from what a task prints to its run's store and to its tail, so it masks, and
// withholds what the gates have not seen. A nil one takes nothing.
type taskLog struct {
	performer *Performer
	run       *Run
	about     plan.LogEntry // What its entries have in common.
	gated     bool          // A gate screens the results of calls.
	attempt   bool          // It is of a call, which may tell a model what no gate has cleared.
	printed   *logWriter    // For print and its like.

	mu       sync.Mutex
	sink     steplog.Sink // Nil until the first entry.
	tails    tails
	withheld bool // Something has been.
	closed   bool // Work that has been left behind may still print.
}

// openLog returns the context for a task, and its log, which must be closed.
func (p *Performer) openLog(ctx context.Context, call *planexec.Call, attempt bool) (context.Context, *taskLog) {
	s := scopeOf(ctx)
	if call.Action.NoLog {
		return ctx, nil
	}
	l := &taskLog{performer: p, run: s.run, gated: p.Bus.Has(bus.Gate, bus.BeforeToolResult), attempt: attempt}
	l.about = plan.LogEntry{Step: p.Secrets.Text(call.Step), Item: call.Item, Attempt: call.Attempt, Origin: call.Origin, Began: time.Now()}
	if call.Origin == planexec.FromModel {
		l.about.Tool, l.about.Attempt = p.Secrets.Text(call.Action.Tool), cmp.Or(call.During, call.Attempt)
	}
	l.printed, s.log = l.writer(plan.LogMessage), l
	return s.into(ctx), l
}

// logOf returns the log that ctx belongs to, or nil. What an observer prints is no part of the step that it
// hears of, and another script has other secrets.
func (p *Performer) logOf(ctx context.Context) *taskLog {
	if s := scopeOf(ctx); s.log != nil && s.log.performer == p && !s.publishing {
		return s.log
	}
	return nil
}

// Printed adds what a function has printed to the log that ctx belongs to.
func (p *Performer) Printed(ctx context.Context, text []byte) {
	if l := p.logOf(ctx); l != nil {
		_, _ = l.printed.Write(text) // It never fails.
	}
}

// say adds a whole message. Of the entry, it takes only the stream, the level and the role.
func (l *taskLog) say(kind plan.LogEntry, text string) {
	if l != nil {
		l.add(kind, l.line(text))
	}
}

func (l *taskLog) line(text string) []byte {
	return []byte(strings.TrimSuffix(l.performer.Secrets.Text(text), "\n") + "\n")
}

// add takes text that is masked, and that no gate has seen.
func (l *taskLog) add(kind plan.LogEntry, text []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.gated || kind.Stream.OfModel() && !l.attempt {
		l.tails.add(kind.Stream, text)
		l.store(kind, text)
	} else if !l.withheld {
		l.withheld = true
		l.store(plan.LogEntry{Stream: plan.LogNote}, []byte(withheldNote+"\n"))
	}
}

// addCleared takes text that the gates have left.
func (l *taskLog) addCleared(stream plan.LogStream, text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.store(plan.LogEntry{Stream: stream}, l.line(text))
}

func (l *taskLog) store(kind plan.LogEntry, text []byte) {
	if l.run.Logs == nil || l.closed {
		return
	}
	if l.sink == nil {
		l.sink = l.run.Logs.Open()
	}
	e := l.about
	e.Time, e.Stream, e.Level, e.Role = time.Now(), kind.Stream, kind.Level, kind.Role
	for len(text) > 0 {
		e.Text, text = steplog.Cut(text, steplog.LargestEntry)
		l.sink.Add(e)
	}
}

// fail adds the last entry of a task that has failed.
func (l *taskLog) fail(why string) {
	if l != nil {
		l.printed.flush()
		l.addCleared(plan.LogError, why)
	}
}

// closeAttempt adds how a call has ended, as the gates have left that, and gives a failed one its tail.
func (l *taskLog) closeAttempt(ctx context.Context, call *planexec.Call, returned *planexec.Returned) {
	if l == nil {
		return
	}
	if returned.Failure != "" {
		l.fail(strings.Join(append([]string{returned.Error}, returned.Trace...), "\n  "))
		l.mu.Lock()
		returned.Tail = l.tails.tail()
		l.mu.Unlock()
	} else if l.gated && call.Action.Sh != nil && returned.Output != nil && returned.Output != "" {
		l.addCleared(plan.LogStdout, value.Text(returned.Output))
	}
	l.close(ctx)
}

func (l *taskLog) close(ctx context.Context) {
	if l == nil {
		return
	}
	l.printed.flush()
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	if l.sink == nil {
		return
	}
	if err := l.sink.Close(); err != nil {
		l.performer.Log(ctx, "warn", err.Error())
	}
}
