package perform

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/process"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

const (
	stderrKept = 8 << 10
	// largestVariable is just under what Linux lets one variable hold.
	largestVariable = 127 << 10
)

// CommandDefaults apply to the commands that do not say otherwise.
type CommandDefaults struct {
	Shell     string        `json:"shell,omitzero"`
	KillAfter time.Duration `json:"kill_after,omitzero"`
}

// shell makes the call of a step, or a compensation, whose action is a command.
func (p *Performer) shell(ctx context.Context, call *planexec.Call) (planexec.Returned, error) {
	sh := call.Action.Sh
	stdout, stderr := newOutputBuffer(ctx), &tool.Tail{Size: stderrKept}
	defer stdout.release()
	shown, flush := p.stream(ctx, "stdout")
	cmd := &tool.Command{Env: variables(call), Stdout: io.MultiWriter(stdout, shown), Stderr: stderr}
	if sh.Argv == nil {
		cmd.SetScript(sh.Script, cmp.Or(sh.Shell, p.Commands.Shell))
	} else {
		cmd.Argv = make([]string, len(sh.Argv))
		for i, arg := range sh.Argv {
			cmd.Argv[i] = value.Text(arg)
		}
	}
	if sh.Cwd != nil {
		cmd.Dir = value.Text(sh.Cwd)
	}
	if sh.Stdin != nil {
		cmd.Stdin = strings.NewReader(value.Text(sh.Stdin))
	}
	timed, cancel := value.Timeout(call.Action.Timeout).Start(ctx)
	defer cancel()
	code, err := p.Exec(timed, cmd)
	flush()
	switch {
	case err != nil:
		return planexec.Returned{}, err
	case code != 0:
		return planexec.Returned{}, tool.ExitError(code, stdout.String(), stderr.String())
	case stdout.refused:
		return notKept(), nil
	case stdout.Cut():
		return planexec.Returned{Output: p.Secrets.TrimCut(strings.TrimSuffix(stdout.String(), "\n")), Cut: true}, nil
	}
	output, err := parseOutput(stdout.String(), sh.Parse)
	if err != nil {
		return planexec.Returned{}, tool.BadOutput(err)
	}
	return planexec.Returned{Output: output}, nil
}

// variables returns a command's inputs, and what a function would find in its ctx.
func variables(call *planexec.Call) map[string]string {
	env := make(map[string]string, len(call.Args)+4)
	if call.Origin == planexec.FromCompensation {
		env["NEXUS_UNCERTAIN"], env["NEXUS_STEP_KEY"] = strconv.FormatBool(call.Uncertain), call.StepKey
		// An output that no variable can hold must not keep the compensation from running.
		if output := value.Text(call.Output); call.Output != nil && len(output) <= largestVariable && !strings.ContainsRune(output, 0) {
			env["NEXUS_OUTPUT"] = output
		}
	}
	if call.Result != nil {
		env["NEXUS_STATUS"] = string(call.Result.Status)
	}
	for name, v := range call.Args {
		env[name] = value.Text(v)
	}
	return env
}

func parseOutput(text, format string) (any, error) {
	switch format {
	case "json":
		v, err := value.Decode([]byte(strings.TrimPrefix(text, "\uFEFF")))
		return value.OrNull(v), err
	case "lines":
		lines := []any{}
		for line := range strings.Lines(text) {
			lines = append(lines, strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r"))
		}
		return lines, nil
	}
	return strings.TrimSuffix(text, "\n"), nil
}

// Exec runs a command in the run's folder. Within a step, the command is told of the step, and
// its standard error is published as the step's output instead; a [tool.Tail] gets it too.
func (p *Performer) Exec(ctx context.Context, cmd *tool.Command) (code int, err error) {
	if err := mayStart(ctx); err != nil {
		return 0, err
	}
	s, placed := scopeOf(ctx), *cmd
	kept, _ := cmd.Stderr.(*tool.Tail)
	if placed.Dir = p.Folder(ctx); cmd.Dir != "" {
		placed.Dir = p.Path(ctx, cmd.Dir)
	}
	if call := s.call; call != nil && call.Step != "" {
		if !cmd.Bare {
			placed.Env = map[string]string{
				"NEXUS_RUN": s.run.ID, "NEXUS_STEP": call.Step, "NEXUS_KEY": call.Key, "NEXUS_ATTEMPT": strconv.Itoa(call.Attempt),
			}
			maps.Copy(placed.Env, cmd.Env)
		}
		shown, flush := p.stream(ctx, "stderr")
		defer flush()
		if placed.Stderr = shown; kept != nil {
			placed.Stderr = io.MultiWriter(kept, shown)
		}
		ended := p.logOf(ctx).attach(&placed)
		defer func() { ended(code != 0 || err != nil) }()
	}
	if s.run.Tracer != nil && !cmd.Bare {
		placed.Env = withTraceParent(ctx, placed.Env)
	}
	if s.call != nil {
		placed.KillAfter = cmp.Or(placed.KillAfter, s.call.Action.KillAfter)
	}
	placed.KillAfter = cmp.Or(placed.KillAfter, p.Commands.KillAfter)
	caller := process.Caller{Run: s.run.ID, TempDir: s.run.TempDir, Hurry: s.run.Hurry, Count: s.commands.add, Warn: func(message string) {
		if ctx, err := Nest(ctx); err == nil { // An observer's own command may be warned of.
			p.Log(ctx, "warn", message)
		}
	}}
	code, err = p.World.Exec(process.WithCaller(ctx, caller), &placed)
	if cause := context.Cause(ctx); cause != nil && errors.Is(err, cause) {
		err = cause
	}
	return code, err
}
