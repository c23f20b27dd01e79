// Package watch waits for files to be saved, however an editor goes about it.
//
// A watch on a file dies when another is renamed over it, so it watches folders. Their events are
// only hints: what counts is whether the files' contents have changed.
package watch

import (
	"context"
	"maps"
	"os"
	"time"
)

// Watcher serves one goroutine.
type Watcher struct {
	read   func(path string) (string, error)
	events *Events // Nil if the system has none to spare.
	shared bool    // The events are not its own.
	hints  chan struct{}

	settle      time.Duration // For how long a change has to stand.
	settleEmpty time.Duration // The same, if it leaves a file empty or missing.
	poll        time.Duration // Between looks without a hint, which a network's file system never gives.
}

// New returns a watcher that reads files as its user does. It must be closed.
func New(read func(path string) (string, error)) *Watcher {
	w := NewEvents().Watcher(read)
	w.shared = false
	return w
}

// Watcher is New for one of several that share the events.
func (e *Events) Watcher(read func(path string) (string, error)) *Watcher {
	return &Watcher{
		read: read, events: e, shared: true, hints: make(chan struct{}, 1),
		settle: 10 * time.Millisecond, settleEmpty: time.Second, poll: time.Second,
	}
}

// Close lets go of the folders.
func (w *Watcher) Close() {
	if w.shared {
		w.events.cover(w, nil)
	} else {
		w.events.Close()
	}
}

// Wait returns what the files hold once that differs from what was seen, and has settled. The
// change may be older than the call. The only error is the end of ctx.
func (w *Watcher) Wait(ctx context.Context, seen Files) (Files, error) {
	last, since := seen, time.Now()
	for ctx.Err() == nil {
		w.cover(seen)
		now := w.look(seen)
		switch {
		case maps.Equal(now, seen):
			pause(ctx, w.events.stretch(w.poll), w.hints)
		case !maps.Equal(now, last):
			since = time.Now()
		case !seen.Torn(now) || time.Since(since) >= w.settleEmpty:
			return now, nil
		}
		last = now
		pause(ctx, w.settle, nil)
	}
	return nil, context.Cause(ctx)
}

func pause(ctx context.Context, d time.Duration, hints <-chan struct{}) {
	select {
	case <-ctx.Done():
	case <-hints:
	case <-time.After(d):
	}
}

func (w *Watcher) look(seen Files) Files {
	now := maps.Clone(seen)
	for path := range seen {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			continue // A pipe cannot be read twice.
		}
		text, err := w.read(path)
		now.Saw(path, text, err)
	}
	return now
}

// cover watches the files' folders and no others. It goes round again if one has come meanwhile.
func (w *Watcher) cover(files Files) {
	if w.events == nil {
		return
	}
	var covered places
	for wanted := files.places(); !maps.Equal(wanted, covered); covered, wanted = wanted, files.places() {
		w.events.cover(w, wanted)
	}
}
