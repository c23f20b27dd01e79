package command

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"

	"github.com/dustin/go-humanize"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// loader loads a command's scripts, and keeps them until it is closed.
type loader struct {
	session    *session
	startsRuns bool           // The script that the command names may start runs.
	script     *luaapi.Script // It is set if the command needs just one version of one script.
	versions   scriptVersions // It is set otherwise.
}

// scriptVersions keeps several loaded scripts: a [luaapi.Watcher] or a [luaapi.Shelf].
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
	if l.script, err = luaapi.Load(l.session.ctx, path, options); err != nil {
		return nil, mistake{err}
	}
	return l.script, nil
}

// watch loads that script, and again at every save. If only the first load fails, it returns a
// watcher along with the error.
func (l *loader) watch() (*luaapi.Watcher, error) {
	path, options, err := l.namedScript()
	if err != nil {
		return nil, err
	}
	watcher, err := luaapi.Watch(l.session.ctx, path, options)
	if watcher != nil {
		l.versions = watcher
	}
	if err != nil {
		return watcher, mistake{err}
	}
	return watcher, nil
}

// cacheRestored is for a command that restores the scripts of many runs. Each is then loaded once.
func (l *loader) cacheRestored() { l.versions = luaapi.NewShelf(l.options(l.session.engine)) }

// restore loads the script of a stored run, for the engine.
func (l *loader) restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error) {
	if l.versions != nil {
		return l.versions.Restore(ctx, origin, reload)
	}
	if l.script, err = luaapi.Restore(ctx, origin, reload, l.options(l.session.engine)); err != nil {
		return nil, nil, err
	}
	return l.script.Generation, nil, nil
}

func (l *loader) close() error {
	if l.versions != nil {
		return l.versions.Close()
	}
	if script := l.script; script != nil {
		l.script = nil
		return script.Close()
	}
	return nil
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
		Stdout: s.out.stdout, Stderr: s.out.stderr, Setup: l.setUp, Engine: engine, StoresOf: s.engine,
	}
	if s.out.json || s.flags.IsSet("format") {
		options.Stdout = options.Stderr // What the script prints must not spoil a result that a program reads.
	}
	s.role.adjustScript(&options)
	return options
}

func (l *loader) setUp(g *runtime.Generation) error {
	s := l.session
	s.role.attach(&g.Bus)
	if s.Cluster != nil {
		for _, name := range []string{"TEMPORAL_API_KEY", "TEMPORAL_TLS_CLIENT_KEY_DATA"} {
			g.Secrets.Guard(name, s.Getenv(name))
		}
	}
	return nil
}
