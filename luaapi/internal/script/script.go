// Package script runs a script's Lua. It binds the nexus table, and turns what the script declares into a
// [runtime.Generation]. The list of the table's functions is in functions.go.
package script

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/config"
	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/mcp"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// Options says how to load a script. Only Servers is required.
type Options struct {
	Config    string          // The absolute path of the configuration file, instead of the nexus.toml beside the script.
	Overrides []*config.Table // They go over the configuration's tables.
	Model     string          // As PROVIDER/NAME: one model for every role.
	Planners  []string        // The absolute paths of more planner files.

	// The streams of print and the io library. Secrets are masked.
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	Engine  *runtime.Engine // It runs what the script starts.
	Stores  *runtime.Stores // If it is nil, they are empty and in memory.
	Again   bool            // The top level has run before for the same work, so what it writes to stores is dropped.
	Servers Servers
	Saw     func(path, text string, err error) // It is told of each file that the load reads or looks for.
	Exit    func(code int) error               // It makes the error of os.exit, which is otherwise an [Exit].

	// Found is told of each mistake and warning, with the absolute path of its file.
	Found func(file string, line int, message string, warning bool)

	// NewGeneration makes one, with its Stores, for the script of a child step.
	NewGeneration func() (*runtime.Generation, *runtime.Stores, error)

	// Replaying, if set, reports whether a test replays a run. The script then changes only its temporary files.
	Replaying func() bool
}

// Servers gives a script the MCP servers that it configures. A [mcp.Pool] has the real ones.
type Servers interface {
	Open(*runtime.Generation, mcp.Config) (list mcp.Lister, release func() error)
}

// Script is a generation whose functions live in one Lua state.
type Script struct {
	*runtime.Generation

	options        Options
	vm             *vm.VM
	lib            std.Library
	files          *source.Files
	stdout, stderr *secret.Writer
	closers        []func() error // They end what plugins have started.
	family         []*Script      // The scripts of its children and of theirs, which are closed with it.

	triggers   []*spec.Trigger
	main       convert.Function
	unattended map[*runtime.Run]bool // While main runs: what it has started and not waited for.
	updating   map[updating]bool     // The Lua lock guards it.

	warnedOfPaths map[string]bool // The places that have given require a path. The Lua lock guards it.

	loading *loading // Nil once the script has loaded. The Lua lock guards it.
}

// New returns a script in which no Lua has run yet, and which must be closed. The files that origin
// holds are taken from it, and any others from the disk.
func New(ctx context.Context, g *runtime.Generation, origin runtime.Origin, options Options) (*Script, error) {
	cwd, err := filepath.Abs(g.Path(ctx, "."))
	if err != nil {
		return nil, err
	}
	if options.Stores == nil {
		options.Stores = (*runtime.Engine)(nil).Stores(g)
	}
	s := &Script{Generation: g, options: options, updating: map[updating]bool{}, files: source.New(origin, cwd, options.Saw)}
	s.warnedOfPaths = map[string]bool{}
	s.stdout, s.stderr = s.Secrets.Writer(cmp.Or(options.Stdout, io.Discard)), s.Secrets.Writer(cmp.Or(options.Stderr, io.Discard))
	s.vm = vm.New(vm.Options{
		Stdin: options.Stdin, Stdout: s.stdout, Stderr: s.stderr, Printed: g.Printed, Exec: s.exec, Path: s.Path, LookupEnv: g.LookupEnv,
		Dir: s.files.Dir(), OtherDirs: s.files.Dirs()[1:], ReadSource: s.files.Read, ChunkName: s.files.Name, Feigns: s.feigns,
		ChunkPath: s.files.Path, Searching: s.warnOfPath,
	})
	s.lib = std.Library{VM: s.vm, Generation: g}
	return s, nil
}

// Library returns the way into the script's Lua state, and to bind more functions into it.
func (s *Script) Library() *std.Library { return &s.lib }

// Share has the functions of a script that declares nothing emit, log and call in another generation. None may be running.
func (s *Script) Share(g *runtime.Generation) { s.Generation, s.lib.Generation = g, g }

// Close ends the servers of the script and its family, writes the output that was held back for fear of a secret, and
// removes the temporary folder that the script had outside its runs.
func (s *Script) Close() error {
	errs := make([]error, len(s.closers))
	var closing sync.WaitGroup // Together, so that their waits do not add up.
	for i, closer := range s.closers {
		closing.Go(func() { errs[i] = closer() })
	}
	closing.Wait()
	return errors.Join(append(errs, s.stdout.Flush(), s.stderr.Flush(), s.lib.Close())...)
}

func (s *Script) feigns(ctx context.Context, path string) bool {
	return s.options.Replaying != nil && s.options.Replaying() && !s.lib.IsTemporary(ctx, path)
}

// exec runs the commands of os.execute and io.popen.
func (s *Script) exec(ctx context.Context, script string, stdin io.Reader, stdout, stderr io.Writer) (int, error) {
	return s.Exec(ctx, &tool.Command{Argv: []string{"sh", "-c", script}, Stdin: stdin, Stdout: stdout, Stderr: stderr})
}

// RunFile runs a file of Lua in the script's state.
func (s *Script) RunFile(L *lua.LState, path string) error {
	text, err := s.files.Read(path)
	if err != nil {
		return err
	}
	return s.runSource(L, s.files.Name(path), text)
}

func (s *Script) runSource(L *lua.LState, name, text string, args ...lua.LValue) error {
	chunk, err := vm.Compile(L, name, text)
	if err == nil {
		_, err = vm.Call(L, chunk, args...)
	}
	return err
}
