package fake

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/spell"
)

// Record is what a script has read, done and printed. Its zero value is ready, and it is safe for concurrent use.
type Record struct {
	mu     sync.Mutex
	events []map[string]any
	output strings.Builder
	files  []file
}

type file struct {
	path, text string
	err        error
}

// Saw records a file that has been read or looked for.
func (r *Record) Saw(path, text string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.files = append(r.files, file{path, text, err})
}

// Files repeats the calls of Saw, all on one goroutine.
func (r *Record) Files(saw func(path, text string, err error)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, f := range r.files {
		saw(f.path, f.text, f.err)
	}
}

// Observe records the events of a bus, ahead of the script's handlers.
func (r *Record) Observe(b *bus.Bus) {
	for _, pattern := range []string{"*", "before:*"} {
		b.Add(bus.Handler{Pattern: pattern, Priority: math.MaxInt, Func: r.hear})
	}
}

func (r *Record) hear(_ context.Context, e *bus.Event) (any, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.events = append(r.events, e.Data()); e.Name == bus.Log {
		fmt.Fprintf(&r.output, "%s: %s\n", e.Fields["level"], e.Fields["message"])
	}
	return nil, nil
}

func (r *Record) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.output.Write(p)
}

// Output returns what has been written and logged.
func (r *Record) Output() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.output.String()
}

// Events returns those whose names match. As on the bus, "before:" events have to be asked for.
func (r *Record) Events(glob string) []any {
	r.mu.Lock()
	defer r.mu.Unlock()
	events := []any{}
	for _, e := range r.events {
		name := e["name"].(string)
		if strings.HasPrefix(name, "before:") == strings.HasPrefix(glob, "before:") && spell.Matches([]string{glob}, name) {
			events = append(events, e)
		}
	}
	return events
}

// Calls returns the attempts at the tools whose names match, in the order in which they began.
func (r *Record) Calls(glob string) []any {
	calls, open := []any{}, map[[3]any]map[string]any{}
	for _, event := range r.Events("tool.*") {
		e := event.(map[string]any)
		if name, _ := e["tool"].(string); !spell.Matches([]string{glob}, name) {
			continue
		}
		switch e["name"] {
		case bus.ToolInvoke:
			call := pick(e, "tool", "step", "args", "command", "origin", "attempt")
			calls, open[callKey(e)] = append(calls, call), call
		case bus.ToolResult:
			if call := open[callKey(e)]; call != nil {
				maps.Copy(call, pick(e, "output", "error"))
			}
		}
	}
	return calls
}

func callKey(e map[string]any) [3]any { return [3]any{e["id"], e["tool"], e["origin"]} }

func pick(fields map[string]any, keys ...string) map[string]any {
	picked := maps.Clone(fields)
	maps.DeleteFunc(picked, func(key string, _ any) bool { return !slices.Contains(keys, key) })
	return picked
}
