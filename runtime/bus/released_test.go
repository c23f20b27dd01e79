package bus_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

func TestReleasedEventsAreFrozen(t *testing.T) {
	if sum := fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(bus.Released(), " ")))); sum != "1c159351250b7df7" {
		t.Errorf("the list has changed, to the sum %s; a new event belongs only in Events", sum)
	}
	for _, name := range bus.Released() {
		if !slices.Contains(bus.Events(bus.Observe), name) {
			t.Errorf("the event %s is gone", name)
		}
	}
}

// heard loads a script, and returns the fields of each event that it has published, by name.
func heard(t *testing.T, source string) map[string]string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "main.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	events := map[string]string{}
	script, err := luaapi.Load(t.Context(), path, luaapi.Options{Setup: func(g *runtime.Generation) error {
		g.Bus.Add(bus.Handler{Pattern: "*", Func: func(_ context.Context, e *bus.Event) (any, error) {
			events[e.Name] += value.Text(e.Fields)
			return nil, nil
		}})
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	_ = script.Close()
	return events
}

func TestANewEventBreaksNoScript(t *testing.T) {
	const script = `
		nexus.on("step.paused", function(event) nexus.emit("echo", { n = event.n }) end)
		nexus.on("step.pause", print)
		nexus.emit("step.paused", { n = 1 })`
	if got := heard(t, script); got["step.paused"] != `{"n":1}` || got["echo"] != `{"n":1}` || got[bus.Log] != "" {
		t.Errorf("while the name is free: %v", got)
	}
	bus.PretendEvent(t, "step.paused")
	got := heard(t, script)
	if got["step.paused"] != `{"by_script":true,"n":1}` || got["echo"] != `{"n":1}` {
		t.Errorf("once the runtime uses it: %v", got)
	}
	if !strings.Contains(got[bus.Log], `no known event matches \"step.pause\" (did you mean \"step.paused\"?)`) {
		t.Errorf("the slip is not warned of: %v", got)
	}
}

func TestANewEventMayBeObservedThoughItIsNearAnOldOne(t *testing.T) {
	bus.PretendEvent(t, "step.items")
	if got := heard(t, `nexus.on("step.items", print)`); got[bus.Log] != "" {
		t.Errorf("got %v", got)
	}
}

func TestAScriptsEventIsNotTakenForANewOne(t *testing.T) {
	bus.PretendEvent(t, "step.paused")
	secrets := secret.Set{LookupEnv: func(string) (string, bool) { return "script", true }}
	if _, err := secrets.Read("WORD"); err != nil {
		t.Fatal(err)
	}
	masked := func(fields map[string]any) *bus.Event {
		return perform.Masked(&secrets, &planexec.Emit{Name: "step.paused", Fields: func() map[string]any { return fields }})
	}
	fields := map[string]any{"status": "scripted"}
	if e := masked(fields); e.ByScript() || e.Fields["status"] != "scripted" {
		t.Errorf("the runtime's own words are masked: %v", e.Fields)
	}
	e := masked(perform.MarkByScript("step.paused", fields))
	if !e.ByScript() || e.Fields["status"] == "scripted" {
		t.Errorf("the script's has lost its mark, or shows a secret: %v", e.Fields)
	}
	if e.Name = bus.Status; perform.Retold(e) {
		t.Error("an event stream would drop it, and wait for it in the run's record")
	}
}
