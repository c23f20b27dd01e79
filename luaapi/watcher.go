package luaapi

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/nexus/nexus/luaapi/internal/watch"
	"github.com/nexus/nexus/runtime"
)

// Watcher keeps a script up to date with its files. It is safe for concurrent use.
type Watcher struct {
	path    string
	options Options
	earlier *Shelf // The generations of resumed runs.
	changes chan Change
	stop    context.CancelFunc
	working sync.WaitGroup // The watch, and the generations that are on their way out.

	mu      sync.Mutex
	current *lease // Nil until a load succeeds, and after Close.
	failure error  // The latest in closing a generation.
}

// lease is a generation, and those who hold it.
type lease struct {
	*Script
	holders sync.WaitGroup
}

// Change is a reload. With an error, the old generation has stayed.
type Change struct {
	Files []string // Absolute paths.
	Err   error
}

// Watch loads a script, and again whenever a file that it read or looked for changes, until ctx ends.
// The error is that of the first load. The watcher goes on even then, and must always be closed.
func Watch(ctx context.Context, path string, options Options) (*Watcher, error) {
	w := &Watcher{path: path, options: options, changes: make(chan Change, 1)}
	w.options.servers = &serverPool{}
	options = w.options
	options.Check, options.Saw = nil, nil // They are about today's files.
	w.earlier = NewShelf(options)
	ctx, w.stop = context.WithCancel(ctx)
	script, seen, err := w.load(ctx)
	if err == nil {
		w.swap(&lease{Script: script})
	}
	w.working.Go(func() { w.follow(ctx, seen) })
	return w, err
}

// Acquire returns the current generation, which is nil if no load has succeeded. It stays open
// until it has been released and its runs on [Options.Engine] have ended.
func (w *Watcher) Acquire() (_ *Script, release func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.current == nil {
		return nil, func() {}
	}
	w.current.holders.Add(1)
	return w.current.Script, sync.OnceFunc(w.current.holders.Done)
}

// Restore fits [runtime.Options.Restore]. A run of the current sources gets the current generation.
func (w *Watcher) Restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error) {
	script, release := w.Acquire()
	if script != nil && !reload && alike(script.Origin, origin) {
		return script.Generation, release, nil
	}
	release()
	return w.earlier.Restore(ctx, origin, reload)
}

// Changes reports the reloads, and is closed when watching ends. Reloading never waits for the
// reader: those that it has missed come as one, with all of their files and the last one's error.
func (w *Watcher) Changes() <-chan Change { return w.changes }

// Close stops watching, and closes each generation once it is released and idle.
func (w *Watcher) Close() error {
	w.stop()
	for range w.changes { // A reload may be under way.
		continue
	}
	w.swap(nil)
	w.working.Wait()
	return errors.Join(w.failure, w.earlier.Close())
}

func (w *Watcher) follow(ctx context.Context, seen watch.Files) {
	disk := watch.New(readFile)
	defer disk.Close()
	defer close(w.changes)
	for {
		now, err := disk.Wait(ctx, seen)
		if err != nil {
			return
		}
		seen = w.reload(ctx, seen, now)
	}
}

// reload returns what to compare the files with next. That is what the load itself read, so a save
// that came meanwhile is not lost.
func (w *Watcher) reload(ctx context.Context, before, now watch.Files) watch.Files {
	script, seen, err := w.load(ctx)
	if now.Torn(seen) || ctx.Err() != nil {
		if err == nil {
			w.retire(&lease{Script: script})
		}
		return before
	}
	change := Change{Files: before.Changed(now), Err: err}
	if err == nil {
		w.swap(&lease{Script: script})
	} else {
		maps.Copy(now, seen) // The load may not have come to all of them.
		seen = now
	}
	w.report(ctx, change)
	return seen
}

func (w *Watcher) load(ctx context.Context) (*Script, watch.Files, error) {
	seen, options := watch.Files{}, w.options
	options.Saw = func(path, text string, err error) {
		if seen.Saw(path, text, err); w.options.Saw != nil {
			w.options.Saw(path, text, err)
		}
	}
	script, err := Load(ctx, w.path, options)
	return script, seen, err
}

func (w *Watcher) swap(next *lease) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.current != nil {
		w.retire(w.current)
	}
	w.current = next
}

func (w *Watcher) retire(old *lease) {
	w.working.Go(func() {
		old.holders.Wait()
		err := old.closeWhenIdle()
		w.mu.Lock()
		defer w.mu.Unlock()
		w.failure = cmp.Or(err, w.failure)
	})
}

func (w *Watcher) report(ctx context.Context, change Change) {
	if script, release := w.Acquire(); script != nil {
		change.Err = script.Secrets.Error(change.Err) // The load may have failed before it read them.
		script.Reloaded(ctx, change.Files, change.Err)
		release()
	}
	select {
	case missed := <-w.changes:
		change.Files = slices.Compact(slices.Sorted(slices.Values(append(missed.Files, change.Files...))))
	default:
	}
	w.changes <- change
}
