package luaapi

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	goruntime "runtime"
	"slices"
	"sync"
	"time"

	"github.com/nexus/nexus/luaapi/internal/mcp"
	"github.com/nexus/nexus/luaapi/internal/reload"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/watch"
	"github.com/nexus/nexus/runtime"
)

const (
	loadPatience = 2 * time.Second // How long a script's first load may hold up those of others.
	moreIdle     = 24              // How many more old versions a folder keeps loaded than one script does.
)

// Folder keeps the scripts directly in a folder up to date, each as a [Watcher] does. It is safe for concurrent use.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Folder struct {
	Dir string // An absolute path.

	options Options
	events  *watch.Events
	earlier reload.Cache  // The generations of resumed runs, which outlast the removal of their scripts.
	servers sync.Map      // A pool of MCP servers by each script's path, so that only its own versions share them.
	loading chan struct{} // One for each first load that is under way.
	stop    context.CancelFunc
	working sync.WaitGroup
	changed chan struct{}

	mu       sync.Mutex
	stops    map[string]context.CancelFunc // By path, for each script that is there.
	watchers map[string]*Watcher           // The same, once its first load is over.
	changes  []FolderChange
	failure  error // In closing the watchers.
}

// FolderChange is news of the script at Path. With no Watcher, it has been Removed, or else has been found and is
// loading. A Change with no Files is its first load. With no Path, Err says why the folder cannot be read.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type FolderChange struct {
	Change
	Path    string
	Watcher *Watcher // The folder closes it.
	Removed bool
	Slow    bool // It is still loading, and no longer holds up the others.
}

// WatchFolder loads every *.lua directly in a folder, but for tests and hidden files, and follows their changes until
// ctx ends. It does not wait for a load that takes seconds. Unless there is an error, the folder must be closed.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func WatchFolder(ctx context.Context, dir string, options Options) (*Folder, error) {
	dir = filepath.Dir(options.keepNames(filepath.Join(dir, "*.lua")))
	paths, err := reload.ListScripts(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{
		Dir: dir, options: options, events: watch.NewEvents(), earlier: reload.Cache{MoreIdle: moreIdle},
		loading: make(chan struct{}, 4*goruntime.GOMAXPROCS(0)), changed: make(chan struct{}, 1),
		stops: map[string]context.CancelFunc{}, watchers: map[string]*Watcher{},
	}
	ctx, f.stop = context.WithCancel(ctx)
	f.update(ctx, paths).Wait()
	f.working.Go(func() {
		reload.FollowFolder(ctx, f.events, dir, paths, func(paths []string, err error) {
			if err != nil {
				f.report(ctx, FolderChange{Change: Change{Err: err}})
			} else {
				f.update(ctx, paths)
			}
		})
	})
	return f, nil
}

// update starts to watch the scripts that have come, and stops watching those that have gone.
// It returns what counts the new ones until each has loaded, or has had its time.
func (f *Folder) update(ctx context.Context, paths []string) *sync.WaitGroup {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, path := range slices.Sorted(maps.Keys(f.stops)) {
		if _, still := slices.BinarySearch(paths, path); !still {
			f.stops[path]()
			delete(f.stops, path)
			delete(f.watchers, path)
			f.note(FolderChange{Path: path, Removed: true})
		}
	}
	var loads sync.WaitGroup
	for _, path := range paths {
		if f.stops[path] == nil {
			ctx, stop := context.WithCancel(ctx)
			f.stops[path] = stop
			f.note(FolderChange{Path: path})
			loads.Add(1)
			f.working.Go(func() { f.follow(ctx, path, loads.Done) })
		}
	}
	return &loads
}

// follow keeps one script up to date until ctx ends, and then closes it once its runs have ended.
func (f *Folder) follow(ctx context.Context, path string, loaded func()) {
	f.loading <- struct{}{}
	makeWay := sync.OnceFunc(func() {
		<-f.loading
		loaded()
	})
	patience := time.AfterFunc(loadPatience, func() {
		f.report(ctx, FolderChange{Path: path, Slow: true})
		makeWay()
	})
	watcher, err := watchScript(ctx, f.events.Watcher(source.ReadFile), path, *f.optionsOf(path))
	f.report(ctx, FolderChange{Path: path, Watcher: watcher, Change: Change{Err: err}})
	patience.Stop()
	makeWay()
	for change := range watcher.Changes() {
		f.report(ctx, FolderChange{Path: path, Watcher: watcher, Change: change})
	}
	f.mu.Lock()
	removed := f.watchers[path] != watcher
	f.mu.Unlock()
	if removed { // The others are left to Close, since the runs that are stopping may need them.
		err = watcher.Close()
		f.mu.Lock()
		defer f.mu.Unlock()
		f.failure = errors.Join(f.failure, err)
	}
}

// report passes a change on, unless ctx has ended, as it has for a script that has been removed.
func (f *Folder) report(ctx context.Context, change FolderChange) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if ctx.Err() != nil || change.Slow && f.watchers[change.Path] != nil { // The load may just have ended.
		return
	}
	if f.note(change); change.Watcher != nil {
		f.watchers[change.Path] = change.Watcher
	}
}

func (f *Folder) note(change FolderChange) {
	f.changes = append(f.changes, change)
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

// Changed receives when Changes may have something new.
func (f *Folder) Changed() <-chan struct{} { return f.changed }

// Changes returns those since the last call, in order.
func (f *Folder) Changes() (changes []FolderChange) {
	f.mu.Lock()
	defer f.mu.Unlock()
	changes, f.changes = f.changes, nil
	return changes
}

// Restore fits [runtime.Options.Restore]. A run of a script's current sources gets its current generation.
func (f *Folder) Restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error) {
	if !reload {
		for _, w := range f.mayHave(origin.Script) {
			if g, release := w.watcher.Find(origin); g != nil {
				return g, release, nil
			}
		}
	}
	return f.earlier.Restore(ctx, origin, reload, f.optionsOf(origin.Script).restoreEarlier)
}

func (f *Folder) optionsOf(script string) *Options {
	pool, _ := f.servers.LoadOrStore(script, &mcp.Pool{})
	options := f.options
	options.servers = pool.(*mcp.Pool)
	return &options
}

// mayHave returns a script's watcher or, as it may be that of a child, all of them.
func (f *Folder) mayHave(script string) []*Watcher {
	f.mu.Lock()
	defer f.mu.Unlock()
	if own := f.watchers[script]; own != nil {
		return []*Watcher{own}
	}
	return slices.Collect(maps.Values(f.watchers))
}

// Close stops watching, and closes each generation once it is released and idle.
func (f *Folder) Close() error {
	f.stop()
	f.working.Wait()
	watchers := f.mayHave("")
	errs := make([]error, len(watchers))
	var closing sync.WaitGroup // Together, so that their waits do not add up.
	for i, w := range watchers {
		closing.Go(func() { errs[i] = w.Close() })
	}
	closing.Wait()
	f.events.Close()
	return errors.Join(append(errs, f.failure, f.earlier.Close())...)
}
