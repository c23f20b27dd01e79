package command

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"sync"

	"github.com/dustin/go-humanize"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// loader loads a command's scripts, and keeps them until it is closed.
type loader struct {
	session    *session
	startsRuns bool                                                      // The script that the command names may start runs.
	found      func(file string, line int, message string, warning bool) // As in [luaapi.Options].

	mu       sync.Mutex
	versions scriptVersions // It is nil until a script is needed.
}

// scriptVersions keeps several loaded scripts: a [luaapi.Watcher], a [luaapi.Folder] or a [luaapi.Shelf].
type scriptVersions interface {
	Restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error)
	Close() error
}

// load loads the script that the first argument names.
func (l *loader) load() (*luaapi.Script, error) {
	path, options, err := l.namedScript()
	if err != nil {
		return nil, err
	}
	shelf := luaapi.NewShelf(options)
	l.keep(shelf)
	script, err := shelf.Load(l.session.ctx, path)
	if err != nil {
		return nil, mistake{err}
	}
	l.session.out.console.UseTools(&script.Registry)
	return script, nil
}

// watch loads that script, and again at every save. If only the first load fails, it returns a
// watcher along with the error.
func (l *loader) watch() (*luaapi.Watcher, error) {
	path, options, err := l.namedScript()
	if err != nil {
		return nil, err
	}
	if input := l.session.watchedInput(); input != "" {
		options.AlsoWatch = []string{input}
	}
	watcher, err := luaapi.Watch(l.session.ctx, path, options)
	if watcher != nil {
		l.keep(watcher)
	}
	if err != nil {
		return watcher, mistake{err}
	}
	return watcher, nil
}

// watchFolder is watch for all the scripts in the folder that the first argument names.
func (l *loader) watchFolder() (*luaapi.Folder, error) {
	path, options, err := l.namedScript()
	if err != nil {
		return nil, err
	}
	folder, err := luaapi.WatchFolder(l.session.ctx, path, options)
	if err != nil {
		return nil, mistake{err}
	}
	l.keep(folder)
	return folder, nil
}

func (l *loader) keep(versions scriptVersions) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.versions = versions
}

// restore gives the engine the script of a stored run, or of a child. Each version is loaded once.
func (l *loader) restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error) {
	l.mu.Lock()
	isOwn := l.versions == nil // Any later script is a child's.
	if isOwn {
		l.versions = luaapi.NewShelf(l.options(l.session.engine))
	}
	versions := l.versions
	l.mu.Unlock()
	g, release, err := versions.Restore(ctx, origin, reload)
	if err == nil && isOwn {
		l.session.out.console.UseTools(&g.Registry)
	}
	return g, release, err
}

func (l *loader) close() error {
	l.mu.Lock()
	versions := l.versions
	l.mu.Unlock()
	if versions == nil {
		return nil
	}
	return versions.Close()
}

// namedScript gets ready to load the script that the first argument names.
func (l *loader) namedScript() (path string, options luaapi.Options, err error) {
	s := l.session
	if len(s.args) == 0 {
		return "", options, s.usage("no script was given")
	}
	if path = s.args[0]; !exists(path) && exists(path+".lua") {
		return "", options, mistake{fmt.Errorf("there is no file %s (did you mean %q?)", path, path+".lua")}
	}
	var engine *runtime.Engine
	if l.startsRuns {
		engine = s.engine
	}
	return path, l.options(engine), l.prepare()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// prepare applies the flags that have to be in force before any Lua runs.
func (l *loader) prepare() error {
	s := l.session
	err := limitMemory(s.flags.String("max-memory"))
	if err == nil {
		_, restarts := s.role.(interface{ keepsEvents() })
		s.out.events, err = openEvents(s.invocation, s.out.stderr, restarts)
	}
	if err != nil {
		return mistake{err}
	}
	if s.cluster.events != nil {
		s.role.attach(s.cluster.events)
	}
	return nil
}

func limitMemory(size string) error {
	const least = 32 << 20
	if size == "" {
		return nil
	}
	bytes, err := humanize.ParseBytes(size)
	if err != nil || bytes < least || bytes > math.MaxInt64 {
		return fmt.Errorf("--max-memory: want a size of 32MiB or more, such as 512MiB or 4GB; got %q", size)
	}
	luaapi.LimitMemory(int64(bytes))
	return nil
}

// options returns how to load a script. Without an engine, the script can start no runs, and changes no store.
func (l *loader) options(engine *runtime.Engine) luaapi.Options {
	s := l.session
	options := luaapi.Options{
		Config: s.flags.String("config"), Planners: s.flags.StringSlice("planner"), Model: cmp.Or(s.flags.String("model"), s.Getenv("NEXUS_MODEL")),
		Setup: l.setUp, Engine: engine, StoresOf: s.engine, Found: l.found,
	}
	options.Stdout, options.Stderr = s.out.scriptStreams(s.out.json || s.flags.IsSet("format"))
	s.role.adjustScript(&options)
	return options
}

func (l *loader) setUp(g *runtime.Generation) error {
	s := l.session
	s.role.attach(&g.Bus)
	for _, name := range []string{"OTEL_EXPORTER_OTLP_HEADERS", "OTEL_EXPORTER_OTLP_TRACES_HEADERS"} {
		g.Secrets.Guard(name, s.Getenv(name))
	}
	if s.Cluster != nil {
		for _, name := range []string{"TEMPORAL_API_KEY", "TEMPORAL_TLS_CLIENT_KEY_DATA"} {
			g.Secrets.Guard(name, s.Getenv(name))
		}
	}
	return nil
}
