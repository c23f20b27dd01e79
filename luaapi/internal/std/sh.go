package std

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

type shOptions struct {
	Env     map[string]any `key:"env"`
	Cwd     string         `key:"cwd"`
	Stdin   *string        `key:"stdin"`
	Stdout  string         `key:"stdout"`
	Timeout decode.Timeout `key:"timeout"`
	Check   bool           `key:"check"`
	Inherit bool           `key:"inherit"`

	Shell     decode.Shell     `key:"shell"`
	KillAfter decode.KillAfter `key:"kill_after"`
}

func sh(c *Call) (any, error) {
	cmd, options := &tool.Command{Env: map[string]string{}}, shOptions{Check: true, Inherit: true}
	if err := decode.Table(c.Value(2), &options); err != nil {
		return nil, c.Fail(err)
	}
	switch command := c.Value(1).(type) {
	case string:
		cmd.SetScript(command, cmp.Or(string(options.Shell), c.Generation.Commands.Shell))
	case []any:
		if options.Shell != "" {
			return nil, c.Fail(errors.New("shell goes with a script; a list of arguments runs with no shell"))
		}
		for _, arg := range command {
			cmd.Argv = append(cmd.Argv, value.Text(arg))
		}
	default:
		c.Want(1, "a string or a list of arguments")
	}
	cmd.KillAfter = time.Duration(options.KillAfter)
	for name, v := range options.Env {
		cmd.Env[name] = value.Text(v)
	}
	if cmd.Dir, cmd.Bare = options.Cwd, !options.Inherit; options.Stdin != nil {
		cmd.Stdin = strings.NewReader(*options.Stdin)
	}
	if options.Stdout != "" && vm.Feigns(c.L, options.Stdout) {
		options.Stdout = os.DevNull
	}
	var result map[string]any
	err := c.Wait(func(ctx context.Context) (err error) {
		ctx, cancel := value.Timeout(options.Timeout).Start(ctx)
		defer cancel()
		result, err = c.run(ctx, cmd, &options)
		return err
	})
	return result, c.Fail(err)
}

func (lib *Library) run(ctx context.Context, cmd *tool.Command, options *shOptions) (_ map[string]any, err error) {
	stdout, stderr := &tool.Tail{Size: value.MaxSize}, &tool.Tail{Size: value.MaxSize}
	cmd.Stdout, cmd.Stderr = stdout, stderr
	if options.Stdout != "" {
		file, failure := os.Create(lib.Generation.Path(ctx, options.Stdout))
		if failure != nil {
			return nil, failure
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		cmd.Stdout = file
	}
	code, err := lib.Generation.Exec(ctx, cmd)
	switch {
	case err != nil:
		return nil, err
	case code != 0 && options.Check:
		return nil, tool.ExitError(code, stdout.String(), stderr.String())
	case stdout.Cut():
		return nil, tool.BadOutput(fmt.Errorf("%w; name a file as stdout to keep it all", value.ErrTooLarge))
	}
	return map[string]any{"code": float64(code), "stdout": stdout.String(), "stderr": stderr.String()}, nil
}
