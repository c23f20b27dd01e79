package command

import (
	"cmp"
	"fmt"
	"math"
	"os"

	"github.com/dustin/go-humanize"

	"github.com/nexus/nexus/cmd/internal/server"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// load loads the script that the first argument names.
func (s *session) load() (*luaapi.Script, error) {
	options, err := s.loadOptions()
	if err != nil {
		return nil, err
	}
	if s.script, err = luaapi.Load(s.ctx, s.args[0], options); err != nil {
		return nil, mistake{err}
	}
	return s.script, nil
}

// loadOptions gets ready to load that script.
func (s *session) loadOptions() (luaapi.Options, error) {
	if len(s.args) == 0 {
		return luaapi.Options{}, s.usage("no script was given")
	}
	if path := s.args[0]; !exists(path) && exists(path+".lua") {
		return luaapi.Options{}, mistake{fmt.Errorf("there is no file %s (did you mean %q?)", path, path+".lua")}
	}
	var engine *runtime.Engine
	if s.startsRuns {
		engine = s.engine
	}
	return s.scriptOptions(engine), s.prepare()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// prepare applies the flags that have to be in force before any Lua runs.
func (s *session) prepare() error {
	err := s.limitMemory()
	if err == nil {
		s.events, err = s.openEvents(s.flags.String("events"))
	}
	if err != nil {
		return mistake{err}
	}
	if s.remote != nil {
		s.attach(s.remote)
	}
	return nil
}

func (s *session) scriptOptions(engine *runtime.Engine) luaapi.Options {
	options := luaapi.Options{Config: s.flags.String("config"), Planners: s.flags.StringSlice("planner"), Setup: s.setUp, Engine: engine}
	options.Model = cmp.Or(s.flags.String("model"), s.Getenv("NEXUS_MODEL"))
	options.Stdin, options.Stdout, options.Stderr = s.Stdin, s.stdout, s.console.Writer(s.Stderr)
	if s.flags.Bool("json") || s.flags.IsSet("format") {
		options.Stdout = options.Stderr
	}
	if s.role != attending {
		options.Stdin = nil
	}
	if s.role == serving {
		options.Check = func(script *luaapi.Script) error { return server.CheckSecrets(script, s.Getenv) }
	}
	if s.Cluster != nil && s.role != working && engine != nil {
		s.lendSecrets(&options)
	}
	return options
}

func (s *session) limitMemory() error {
	const least = 32 << 20
	text := s.flags.String("max-memory")
	if text == "" {
		return nil
	}
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes < least || bytes > math.MaxInt64 {
		return fmt.Errorf("--max-memory: want a size of 32MiB or more, such as 512MiB or 4GB; got %q", text)
	}
	luaapi.LimitMemory(int64(bytes))
	return nil
}

// loadOnly is load for a command that takes nothing after the script.
func (s *session) loadOnly() (*luaapi.Script, error) {
	if len(s.args) > 1 {
		return nil, s.usage("it takes one script, and no goal")
	}
	return s.load()
}
