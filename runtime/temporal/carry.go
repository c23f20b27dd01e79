package temporal

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/replay"
)

// Temporal ends a workflow at 51,200 events or 50 MiB. Once it suggests a new history, a run takes one
// when no activity happens to be going on. Past the first of these marks, it brings such a moment
// about. Past the second, one that cannot be carried over is cancelled, as its rollback may take as much again.
const (
	holdAtEvents, holdAtBytes     = 10_000, 10 << 20
	giveUpAtEvents, giveUpAtBytes = 20_000, 22 << 20
)

// checkHistorySize decides whether new work waits for a new history.
func (w *run) checkHistorySize() {
	info := workflow.GetInfo(w.ctx)
	past := func(events, bytes int) bool {
		return info.GetCurrentHistoryLength() > events || info.GetCurrentHistorySize() > bytes
	}
	suggested := info.GetContinueAsNewSuggested() && len(w.record) > w.caughtUp
	w.holding = !w.outgrown && (suggested && w.busy == 0 || past(holdAtEvents, holdAtBytes) || len(w.watched) >= mostChildren)
	if w.outgrown && !w.cancelledForSize && !w.machine.Resting() && past(giveUpAtEvents, giveUpAtBytes) {
		w.cancelledForSize = true
		w.cancel("nexus", "it nears the limits of a history in Temporal, and its plans and outputs, compressed, are past the 2 MiB that a new history could be given", false)
	}
}

// nextHistory returns the input with which to continue as new, if it is time to.
func (w *run) nextHistory() *carried {
	if !w.holding || !w.quiet() {
		return nil
	}
	next := w.carried
	next.carry(w.record)
	// Another version of Go might compress it to another size, on a replay.
	_ = workflow.SideEffect(w.ctx, func(workflow.Context) any { return sizeOf(next) > maxPayload }).Get(&w.outgrown)
	if w.changed = true; w.outgrown {
		return nil
	}
	return &next
}

// carry takes the record along. The tails of failed calls decide nothing, and are in the log, so they give way if room is short.
func (c *carried) carry(record []entry) {
	if c.Since = compress(record[1:]); sizeOf(c) <= maxPayload {
		return
	}
	var less []entry
	for _, e := range record[1:] {
		less = append(less, entry{Line: withoutTail(e.Line)})
	}
	for c.Since = compress(less); shedLines(less, sizeOf(c)-maxPayload); {
		c.Since = compress(less)
	}
}

// withoutTail cuts it out of a line, whose other bytes stay as they are. It always comes after a failure.
func withoutTail(line jsontext.Value) jsontext.Value {
	for decoder := jsontext.NewDecoder(bytes.NewReader(line)); ; {
		from := decoder.InputOffset()
		if _, err := decoder.ReadToken(); err != nil {
			return line
		}
		if decoder.StackDepth() == 2 && decoder.StackPointer() == "/returned/tail" && decoder.SkipValue() == nil {
			return slices.Concat(line[:from], line[decoder.InputOffset():])
		}
	}
}

func compress(entries []entry) []byte {
	var out bytes.Buffer
	zip := gzip.NewWriter(&out)
	for _, e := range entries {
		_, _ = zip.Write(append(slices.Clip(bytes.TrimSpace(e.Line)), '\n')) // A buffer takes all.
	}
	_ = zip.Close()
	return out.Bytes()
}

func decompress(data []byte) ([]byte, error) {
	if data == nil {
		return nil, nil
	}
	zip, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(zip)
}

// entries returns the record that was carried.
func (c *carried) entries() ([]entry, error) {
	entries := []entry{{Line: c.Started}}
	lines, err := decompress(c.Since)
	for line := range bytes.Lines(lines) {
		entries = append(entries, entry{Line: line})
	}
	return entries, err
}

// catchUp brings the machine to where the last history left it. The effects that are then pending
// have not been started, or that history would not have ended.
func (w *run) catchUp() (err error) {
	if w.record, err = w.entries(); err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	w.catchingUp = true
	for number, e := range w.record {
		in, err := w.lines.Decode(e.Line)
		if err != nil {
			return fmt.Errorf("cannot be read: %w", err)
		}
		if !w.take(in) {
			return replay.Refused(&w.machine, in, number)
		}
		w.events = nil
	}
	w.Since, w.caughtUp, w.leaving, w.catchingUp = nil, len(w.record), nil, false
	for _, l := range w.listeners {
		l.checked = l.since
	}
	return nil
}
