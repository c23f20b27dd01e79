package fake

import (
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/world"
)

// CommandReply is how a replaced command ends.
type CommandReply struct {
	Stdout string `key:"stdout"`
	Stderr string `key:"stderr"`
	Code   int    `key:"code" min:"0" max:"255"`
}

// Decode implements [decode.Decoder].
func (r *CommandReply) Decode(v any) error {
	if text, ok := v.(string); ok {
		r.Stdout = text
		return nil
	}
	return decode.Table(v, r)
}

// AddCommand replaces the commands that match.
func (w *World) AddCommand(glob string, respond Responder) {
	w.locked(func() { w.commands = append(w.commands, rule{glob, respond}) })
}

// Exec implements [world.World].
func (w *World) Exec(ctx context.Context, cmd *tool.Command) (int, error) {
	line := commandLine(cmd)
	respond, allowing := w.find(&w.commands, line)
	if slices.ContainsFunc(allowing, func(glob string) bool { return spellsOutOperators(glob, line) }) {
		return world.Real.Exec(ctx, cmd)
	} else if respond == nil {
		glob, _, more := strings.Cut(line, "\n")
		if more {
			glob += "*"
		}
		return 0, w.refuse("the command: "+line, "t.command", glob, line)
	}
	request, err := commandData(line, cmd)
	if err != nil {
		return 0, err
	}
	given, err := respond(ctx, request)
	if err != nil {
		return 0, err
	}
	var reply CommandReply
	if err := reply.Decode(given); err != nil {
		return 0, w.Fail(fmt.Errorf("t.command: the reply to %q: %w", line, err))
	}
	show(cmd.Stdout, reply.Stdout)
	show(cmd.Stderr, reply.Stderr)
	return reply.Code, nil
}

var shellOperator = regexp.MustCompile("[\n;&|<>(`]")

// spellsOutOperators keeps "echo *" from allowing "echo a; rm b". A lone "*" allows everything.
func spellsOutOperators(glob, line string) bool {
	return glob == "*" || slices.Equal(shellOperator.FindAllString(glob, -1), shellOperator.FindAllString(line, -1))
}

// commandLine returns a script, or else the arguments.
func commandLine(cmd *tool.Command) string {
	if script := cmd.Script(); script != "" {
		return strings.TrimSpace(script)
	}
	argv := cmd.Argv
	if len(argv) == 3 && argv[0] == "sh" && (argv[1] == "-c" || argv[1] == "-ec") {
		return strings.TrimSpace(argv[2])
	}
	return strings.Join(argv, " ")
}

func commandData(line string, cmd *tool.Command) (data map[string]any, err error) {
	env := map[string]any{}
	for name, text := range cmd.Env {
		env[name] = text
	}
	data = map[string]any{"command": line, "env": env, "cwd": cmd.Dir}
	if cmd.Dir == "" {
		data["cwd"], err = os.Getwd()
	}
	if cmd.Stdin != nil && err == nil {
		var input []byte
		input, err = io.ReadAll(cmd.Stdin)
		data["stdin"] = string(input)
	}
	return data, err
}

func show(stream io.Writer, text string) {
	if stream != nil && text != "" {
		_, _ = io.WriteString(stream, text) // As with a real command, the reader may have gone.
	}
}
