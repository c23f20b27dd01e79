package main

import (
	"context"
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const agentsSecret = workersSecret

// workplace is a folder with a main.lua, on either driver.
type workplace struct {
	t       *testing.T
	dir     string
	command func(args ...string) *exec.Cmd
}

func localWorkplace(t *testing.T) *workplace {
	t.Parallel()
	dir := t.TempDir()
	return &workplace{t, dir, func(args ...string) *exec.Cmd { return nexusIn(dir, args...) }}
}

func (c *devCluster) workplace(t *testing.T) *workplace {
	f := c.fleet(t, "")
	f.worker("a")
	return &workplace{t, f.dir, func(args ...string) *exec.Cmd { return f.command(f.dir, f.queue, args...) }}
}

func (w *workplace) save(name, text string) { write(w.t, w.dir, name, text) }

// json returns what a command prints with --json, whatever its exit code.
func (w *workplace) json(args ...string) string {
	cmd := w.command(append(args, "--json")...)
	cmd.Env = append(cmd.Env, "TOKEN="+agentsSecret)
	out, _ := cmd.Output()
	return strings.TrimSpace(string(out))
}

// paste runs a line as a person would: in another folder, and with none of the agent's variables.
func (w *workplace) paste(line string) {
	w.t.Helper()
	cmd := exec.Command("sh", "-c", line)
	cmd.Dir, cmd.Env = w.t.TempDir(), []string{"HOME=" + w.t.TempDir(), "TOKEN=" + agentsSecret, "GORACE=atexit_sleep_ms=0"}
	for _, setting := range w.command().Env {
		if strings.HasPrefix(setting, "PATH=") {
			cmd.Env = append(cmd.Env, setting)
		}
	}
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 0 && cmd.ProcessState.ExitCode() != 3 && cmd.ProcessState.ExitCode() != 130 {
		w.t.Fatalf("%s: %v\n%s", line, cmd.ProcessState, out)
	}
}

// agent is the official SDK's client, connected to nexus mcp main.lua.
type agent struct {
	*mcp.ClientSession
	t       *testing.T
	process *exec.Cmd
	stderr  lockedBuffer
}

func (w *workplace) agent() *agent {
	a := &agent{t: w.t, process: w.command("mcp", "main.lua")}
	a.process.Stderr, a.process.Env = &a.stderr, append(a.process.Env, "TOKEN="+agentsSecret)
	var err error
	a.ClientSession, err = mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(w.t.Context(), &mcp.CommandTransport{Command: a.process, TerminateDuration: patience}, nil)
	check(w.t, err)
	w.t.Cleanup(func() {
		_ = a.Close() // The test may have ended it.
		if log := a.stderr.String(); w.t.Failed() || strings.Contains(log, "DATA RACE") {
			w.t.Errorf("the server's stderr ends:\n%s", log[max(0, len(log)-4000):])
		}
	})
	return a
}

// toolResult is a tool's structured content, which is also its text.
type toolResult struct {
	text   string
	failed bool
}

func (a *agent) try(ctx context.Context, tool, arguments string) (toolResult, error) {
	result, err := a.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	if err != nil {
		return toolResult{}, err
	}
	r := toolResult{result.Content[0].(*mcp.TextContent).Text, result.IsError}
	if structured, _ := json.Marshal(result.StructuredContent); result.StructuredContent != nil {
		same(a.t, "the structured content", toolResult{text: string(structured)}.at(""), r.at(""))
	}
	return r, nil
}

func (a *agent) call(tool, arguments string) toolResult {
	a.t.Helper()
	ctx, cancel := context.WithTimeout(a.t.Context(), 2*patience)
	defer cancel()
	r, err := a.try(ctx, tool, arguments)
	check(a.t, err)
	return r
}

// want calls a tool, and checks pairs of a path and what is there.
func (a *agent) want(tool, arguments string, pairs ...string) toolResult {
	a.t.Helper()
	r := a.call(tool, arguments)
	for i := 0; i < len(pairs); i += 2 {
		if got := r.at(pairs[i]); got != pairs[i+1] {
			a.t.Fatalf("%s %s: %s is %q, want %q, in %.3000s", tool, arguments, pairs[i], got, pairs[i+1], r.text)
		}
	}
	return r
}

// news waits for a reply to say how an earlier call has ended.
func (a *agent) news() (note string) {
	eventually(func() bool { note = a.call("runs", `{}`).at("notes.0"); return note != "" })
	return note
}

// at returns the string at a path such as "steps.0.id", any other value as JSON, or "" if there is none.
func (r toolResult) at(path string) string {
	var v any
	_ = json.Unmarshal([]byte(r.text), &v) // What is no JSON has nothing at any path.
	for key := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		list, _ := v.([]any)
		object, _ := v.(map[string]any)
		if i, err := strconv.Atoi(key); err == nil && i < len(list) {
			v = list[i]
		} else {
			v = object[key]
		}
	}
	if text, ok := v.(string); ok || v == nil {
		return text
	}
	text, _ := json.Marshal(v)
	return string(text)
}

// named is the arguments that name the result's run.
func (r toolResult) named(more ...string) string {
	return "{" + strings.Join(append(more, `"run": "`+r.at("run")+`"`), ", ") + "}"
}
