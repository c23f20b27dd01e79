package reload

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
//
// It reports changes as a C, so that the public package can give its channel a type of its own.
type Watcher[C changeFields] struct {
	load    LoadFunc
	restore RestoreFunc
	earlier Cache // The generations of resumed runs.
	changes chan C
	stop    context.CancelFunc
	working sync.WaitGroup // The watch, and the generations that are on their way out.

	mu      sync.Mutex
	current *heldVersion // Nil until a load succeeds, and after Close.
	failure error        // The latest in closing a generation.
}

// heldVersion counts those who have acquired a version, which stays open for them.
type heldVersion struct {
	*Version
	holders sync.WaitGroup
}

// change is a reload. With an error, the old generation has stayed.
type change struct {
	Files []string // Absolute paths.
	Err   error
}

type changeFields interface {
	~struct {
		Files []string
		Err   error
	}
}

// SawFunc is told of a file that has been read or looked for.
type SawFunc = func(path, text string, err error)

// LoadFunc loads a script from today's files, and tells saw of each.
type LoadFunc func(ctx context.Context, saw SawFunc) (*Version, error)

// Watch loads a script, and again whenever a file that it read or looked for changes, until ctx ends.
// The error is that of the first load. The watcher goes on even then, and must always be closed. It closes disk.
func Watch[C changeFields](ctx context.Context, disk *watch.Watcher, load LoadFunc, restore RestoreFunc) (*Watcher[C], error) {
	w := &Watcher[C]{load: load, restore: restore, changes: make(chan C, 1)}
	ctx, w.stop = context.WithCancel(ctx)
	version, seen, _, err := loadLatest(ctx, load)
	if err == nil {
		w.swap(&heldVersion{Version: version})
	}
	w.working.Go(func() { w.follow(ctx, disk, seen) })
	return w, err
}

// Acquire returns the current version, which is nil if no load has succeeded. It stays open
// until it has been released and the runs that it has started have ended.
func (w *Watcher[C]) Acquire() (_ *Version, release func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.current == nil {
		return nil, func() {}
	}
	w.current.holders.Add(1)
	return w.current.Version, sync.OnceFunc(w.current.holders.Done)
}

// Restore fits [runtime.Options.Restore]. A run of the current sources gets the current generation.
func (w *Watcher[C]) Restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error) {
	if !reload {
		if g, release := w.Find(origin); g != nil {
			return g, release, nil
		}
	}
	return w.earlier.Restore(ctx, origin, reload, w.restore)
}

// Find acquires the generation of the current version that a load of the origin would make again, or returns nil.
func (w *Watcher[C]) Find(origin runtime.Origin) (_ *runtime.Generation, release func()) {
	version, release := w.Acquire()
	if version != nil {
		if g := version.find(origin); g != nil {
			return g, release
		}
	}
	release()
	return nil, nil
}

// Changes reports the reloads, and is closed when watching ends. Reloading never waits for the
// reader: those that it has missed come as one, with all of their files and the last one's error.
func (w *Watcher[C]) Changes() <-chan C { return w.changes }

// Close stops watching, and closes each generation once it is released and idle.
func (w *Watcher[C]) Close() error {
	w.stop()
	for range w.changes { // A reload may be under way.
		continue
	}
	w.swap(nil)
	w.working.Wait()
	return errors.Join(w.failure, w.earlier.Close())
}

func (w *Watcher[C]) follow(ctx context.Context, disk *watch.Watcher, seen watch.Files) {
	defer disk.Close()
	defer close(w.changes)
	for {
		now, err := disk.Wait(ctx, seen)
		if err != nil {
			return
		}
		seen = w.Reload(ctx, seen, now)
	}
}

// Reload loads the script after its files have gone from before to now. It returns what to compare them
// with next. That is what the load itself read, so a save that came meanwhile is not lost.
func (w *Watcher[C]) Reload(ctx context.Context, before, now watch.Files) watch.Files {
	version, seen, saved, err := loadLatest(ctx, w.load)
	if now.Torn(seen) || ctx.Err() != nil {
		if err == nil {
			w.retire(&heldVersion{Version: version})
		}
		return before
	}
	latest := change{Files: union(before.Changed(now), saved), Err: err}
	if err == nil {
		w.swap(&heldVersion{Version: version})
	} else {
		maps.Copy(now, seen) // The load may not have come to all of them.
		seen = now
	}
	w.report(ctx, latest)
	return seen
}

func (w *Watcher[C]) swap(next *heldVersion) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.current != nil {
		w.retire(w.current)
	}
	w.current = next
}

func (w *Watcher[C]) retire(old *heldVersion) {
	w.working.Go(func() {
		old.holders.Wait()
		err := old.closeWhenIdle()
		w.mu.Lock()
		defer w.mu.Unlock()
		w.failure = cmp.Or(err, w.failure)
	})
}

func (w *Watcher[C]) report(ctx context.Context, latest change) {
	if version, release := w.Acquire(); version != nil {
		latest.Err = version.Secrets.Error(latest.Err) // The load may have failed before it read them.
		version.Reloaded(ctx, latest.Files, latest.Err)
		release()
	}
	select {
	case missed := <-w.changes:
		latest.Files = union(change(missed).Files, latest.Files)
	default:
	}
	w.changes <- C(latest)
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
