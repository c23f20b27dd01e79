package luaapi

import (
	"context"
	"os"

	"github.com/nexus/nexus/luaapi/internal/mcp"
	"github.com/nexus/nexus/luaapi/internal/reload"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/watch"
	"github.com/nexus/nexus/runtime"
)

// Shelf keeps the generations that it has restored, so that runs of the same sources share one, and
// its top level runs once. It is safe for concurrent use.
type Shelf struct {
	options Options
	cache   reload.Cache
}

// NewShelf returns a shelf, which must be closed once its runs have ended.
func NewShelf(options Options) *Shelf {
	options.servers = &mcp.Pool{}
	options.dir, _ = os.Getwd() // If this fails, so does a load that needs the folder.
	return &Shelf{options: options}
}

// Load is [Load] with the shelf's options. The script stays open until the shelf is closed, and
// Restore gives it, and the scripts that its child steps name, to the runs that are made of them.
func (s *Shelf) Load(ctx context.Context, path string) (*Script, error) {
	version, err := s.options.version(Load(ctx, path, s.options))
	if err != nil {
		return nil, err
	}
	s.cache.Keep(version)
	return version.Script.(*Script), nil
}

// Restore fits [runtime.Options.Restore].
func (s *Shelf) Restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error) {
	return s.cache.Restore(ctx, origin, reload, s.options.restore)
}

// Close closes the generations.
func (s *Shelf) Close() error { return s.cache.Close() }

// Watcher keeps a script up to date with its files. It is safe for concurrent use.
type Watcher struct{ watcher *reload.Watcher[Change] }

// Change is a reload. With an error, the old generation has stayed.
type Change struct {
	Files []string // Absolute paths.
	Err   error
}

// Watch loads a script, and again whenever a file that it read or looked for changes, until ctx ends.
// The error is that of the first load. The watcher goes on even then, and must always be closed.
//
// A save interrupts a load that has gone on for a second, and the load begins again.
//
// The script and the working folder keep the names that they have now, so both follow a link that is swapped.
func Watch(ctx context.Context, path string, options Options) (*Watcher, error) {
	path = options.keepNames(path)
	options.servers = &mcp.Pool{}
	return watchScript(ctx, watch.New(source.ReadFile), path, options)
}

// keepNames fixes the name of the working folder, and returns the script's absolute path.
func (o *Options) keepNames(path string) string {
	if dir, err := os.Getwd(); err == nil { // If this fails, so does the load.
		path = source.Within(dir, path)
		o.dir = source.ThroughLinks(dir, path)
	}
	return path
}

func watchScript(ctx context.Context, disk *watch.Watcher, path string, options Options) (*Watcher, error) {
	load := func(ctx context.Context, saw reload.SawFunc) (*reload.Version, error) {
		for _, path := range options.AlsoWatch {
			text, err := source.ReadFile(path)
			saw(path, text, err)
		}
		watched := options
		watched.Saw = func(path, text string, err error) {
			if saw(path, text, err); options.Saw != nil {
				options.Saw(path, text, err)
			}
		}
		return options.version(Load(ctx, path, watched))
	}
	watcher, err := reload.Watch[Change](ctx, disk, load, options.restoreEarlier)
	return &Watcher{watcher}, err
}

// restoreEarlier restores what is not the current version of a script that is watched.
func (o *Options) restoreEarlier(ctx context.Context, origin runtime.Origin, reload bool) (*reload.Version, error) {
	resumed := *o
	resumed.Check, resumed.Saw = nil, nil // They are about today's files.
	return resumed.restore(ctx, origin, reload)
}

// Acquire returns the current generation, which is nil if no load has succeeded. It stays open
// until it has been released and its runs on [Options.Engine] have ended.
func (w *Watcher) Acquire() (_ *Script, release func()) {
	version, release := w.watcher.Acquire()
	if version == nil {
		return nil, release
	}
	return version.Script.(*Script), release
}

// Restore fits [runtime.Options.Restore]. A run of the current sources gets the current generation.
func (w *Watcher) Restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error) {
	return w.watcher.Restore(ctx, origin, reload)
}

// Changes reports the reloads, and is closed when watching ends. Reloading never waits for the
// reader: those that it has missed come as one, with all of their files and the last one's error.
func (w *Watcher) Changes() <-chan Change { return w.watcher.Changes() }

// Close stops watching, and closes each generation once it is released and idle.
func (w *Watcher) Close() error { return w.watcher.Close() }

// Repeat does the work, and again whenever a file that it saw has been saved. It returns the work's
// first error, or the cause of the end of ctx.
//
// The work is told which files have changed, which is none at first. It reports those that it reads
// through saw, which fits [Options.Saw] and [TestFile.Saw] and is for one goroutine at a time.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func Repeat(ctx context.Context, work func(changed []string, saw func(path, text string, err error)) error) error {
	return reload.OnEachSave(ctx, work)
}

func (o *Options) restore(ctx context.Context, origin runtime.Origin, reload bool) (*reload.Version, error) {
	return o.version(Restore(ctx, origin, reload, *o))
}

// version wraps what a load has returned.
func (o *Options) version(s *Script, err error) (*reload.Version, error) {
	if err != nil {
		return nil, err
	}
	return &reload.Version{Generation: s.Generation, Script: s, Engine: o.Engine, Family: s.loaded.Family()}, nil
}
