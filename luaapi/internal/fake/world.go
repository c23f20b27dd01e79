// Package fake is the world as a test has arranged it. It refuses what the test has not foreseen.
package fake

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/world"
)

// Responder gives the reply to a request. Both are plain values.
type Responder func(ctx context.Context, request map[string]any) (reply any, err error)

// ToolFunc is the function of a tool.
type ToolFunc = func(context.Context, *tool.Call) (any, error)

type rule struct {
	glob    string
	respond Responder
}

// World implements [world.World].
type World struct {
	world.World
	life  context.Context
	clock Clock

	replay atomic.Pointer[Replay]

	mu                 sync.Mutex
	env                map[string]string
	tools              map[string]ToolFunc
	commands, requests []rule
	allowed            []string
	model, person      Responder
	replier            Responder
	failures           []string
}

// New returns a world in which nothing is allowed. The end of life ends every timeout in it.
func New(life context.Context, clock Clock) *World {
	return &World{World: world.Real, life: life, clock: clock, tools: map[string]ToolFunc{}}
}

func (w *World) locked(fn func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	fn()
}

// Fail notes a failure of the test, which stands whatever the script does with the error returned.
func (w *World) Fail(err error) error {
	w.locked(func() {
		if !slices.Contains(w.failures, err.Error()) {
			w.failures = append(w.failures, err.Error())
		}
	})
	return tool.Mark(err, tool.ErrPermanent)
}

// Failures returns what has been given to Fail.
func (w *World) Failures() (failures []string) {
	w.locked(func() { failures = slices.Clone(w.failures) })
	return failures
}

// SetEnv lays variables over the process's own.
func (w *World) SetEnv(env map[string]string) { w.locked(func() { w.env = env }) }

// LookupEnv implements [world.World].
func (w *World) LookupEnv(name string) (text string, ok bool) {
	if w.locked(func() { text, ok = w.env[name] }); ok {
		return text, true
	}
	return world.Real.LookupEnv(name)
}

// Allow lets the commands and requests that match really happen, unless they are replaced.
func (w *World) Allow(glob string) { w.locked(func() { w.allowed = append(w.allowed, glob) }) }

// SetTool replaces the function of a tool.
func (w *World) SetTool(name string, run ToolFunc) { w.locked(func() { w.tools[name] = run }) }

// Call implements [world.World].
func (w *World) Call(ctx context.Context, t *tool.Tool, call *tool.Call) (any, error) {
	var run ToolFunc
	if w.locked(func() { run = w.tools[t.Name] }); run == nil {
		run = t.Run
	}
	return run(ctx, call)
}

// ServerTools stands in for the list of an MCP server: it has the tools that have been replaced.
func (w *World) ServerTools(server string) (tools []*tool.Tool) {
	w.locked(func() {
		for _, name := range slices.Sorted(maps.Keys(w.tools)) {
			if strings.HasPrefix(name, server+".") {
				tools = append(tools, &tool.Tool{Name: name, Run: w.tools[name]})
			}
		}
	})
	return tools
}

// find returns the latest of the rules that matches one of the names, or else the globs that allow one.
func (w *World) find(rules *[]rule, names ...string) (respond Responder, allowing []string) {
	matches := func(glob string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return spell.Matches([]string{glob}, name) })
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, r := range slices.Backward(*rules) {
		if matches(r.glob) {
			return r.respond, nil
		}
	}
	return nil, slices.DeleteFunc(slices.Clone(w.allowed), func(glob string) bool { return !matches(glob) })
}

func (w *World) refuse(what, replacer, glob, whole string) error {
	return w.Fail(fmt.Errorf("refused %s\nreplace it with %s(%q, …), or let it through with t.allow(%q)", what, replacer, glob, whole))
}
