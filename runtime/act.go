package runtime

import (
	"context"
	"errors"
	"fmt"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Call calls a tool through the gates, once. It is for tools and handlers, with the context that
// they were given. A gate's question that nobody is there to answer is a veto.
func (g *Generation) Call(ctx context.Context, name string, args map[string]any) (any, error) {
	return g.performer.Call(ctx, name, args)
}

// Previewing reports whether ctx belongs to [Generation.Plan], whose plan is only looked at.
func (g *Generation) Previewing(ctx context.Context) bool { return perform.Previewing(ctx) }

// LLM calls a model through the gates. It is counted in the usage of the run, if any, that ctx belongs to.
func (g *Generation) LLM(ctx context.Context, request model.Request) (model.Response, error) {
	return g.performer.LLM(ctx, request)
}

// Quote marks a value as data for a prompt: as JSON, with secrets masked, and visibly cut to about
// limit bytes, or to the usual length if that is zero.
func (g *Generation) Quote(v any, limit int) string { return g.performer.Quote(v, limit) }

// Exec runs a command for the step, if any, that ctx belongs to: in its run's folder, with what it
// writes to its standard error shown as the step's output.
func (g *Generation) Exec(ctx context.Context, cmd *tool.Command) (code int, err error) {
	return g.performer.Exec(ctx, cmd)
}

// Path resolves a relative path against the folder of the run, if any, that ctx belongs to.
func (g *Generation) Path(ctx context.Context, path string) string {
	return g.performer.Path(ctx, path)
}

// TempDir returns the folder that the run of ctx has for its own files, or "" outside a run.
func (g *Generation) TempDir(ctx context.Context) (string, error) { return perform.TempDir(ctx) }

// Log publishes a message at the level "debug", "info", "warn" or "error".
func (g *Generation) Log(ctx context.Context, level, message string) {
	if ctx, err := perform.Nest(ctx); err == nil { // An observer that logs hears itself.
		g.performer.Log(ctx, level, message)
	}
}

// Printed adds to the log of the step, if any, that ctx belongs to. It is for what a function has
// written to a stream of the process. It publishes nothing, and runs nothing of the script.
func (g *Generation) Printed(ctx context.Context, text []byte) { g.performer.Printed(ctx, text) }

// Emit publishes an event of the automation's own, or one of the runtime's that is open to it.
func (g *Generation) Emit(ctx context.Context, name string, fields map[string]any) error {
	if perform.Reserved(name) {
		return fmt.Errorf("only the runtime emits %q", name)
	}
	ctx, err := perform.Nest(ctx)
	if err == nil && name == bus.SkillLoaded {
		err = g.learn(ctx, fields)
	} else if err == nil && name == bus.MemoryCompacted {
		_, err = model.MessagesFrom(fields["messages"])
	}
	if err == nil {
		g.performer.Emit(ctx, name, perform.MarkByScript(name, fields))
	}
	return err
}

// Publish publishes any event as if the runtime had, for a test of its observers.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (g *Generation) Publish(ctx context.Context, name string, fields map[string]any) {
	g.performer.Emit(ctx, name, fields)
}

func (g *Generation) learn(ctx context.Context, fields map[string]any) error {
	name, _ := fields["skill"].(string)
	body, _ := fields["body"].(string)
	switch skill := (model.Skill{Name: name, Body: body}); {
	case body == "":
		return errors.New("skill.loaded needs a body")
	case perform.Learn(ctx, skill):
	case g.sealed:
		return errors.New("emit skill.loaded within a run, or at the top level for every run")
	default:
		g.Models.Skills = append(g.Models.Skills, skill)
	}
	return nil
}

// Reloaded publishes script.reloaded: on a new generation or, with an error, on the one that stays.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (g *Generation) Reloaded(ctx context.Context, files []string, err error) {
	fields := map[string]any{"files": value.Strings(files)}
	if err != nil {
		fields["error"] = value.Printable(g.Secrets.Shorten(err.Error()))
	}
	g.performer.Emit(ctx, bus.ScriptReloaded, fields)
}

// Abort cancels the run that ctx belongs to, and returns the error for the caller to end with.
// Outside a run, it returns nil.
func (g *Generation) Abort(ctx context.Context, reason string) error {
	return perform.Abort(ctx, reason)
}
