package runtime_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

func TestCancelDuringAResultGateKeepsTheOutcome(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var undone any
		g := generation(t, map[string]toolFunc{
			"create": func(context.Context, *tool.Call) (any, error) { return "raw", nil },
			"remove": func(_ context.Context, c *tool.Call) (any, error) {
				undone = c.Output
				return nil, nil
			},
		}, undoneBy(step("a", "create"), "remove"))
		g.Bus.Add(bus.Handler{Mode: bus.Gate, Pattern: bus.BeforeToolResult, Func: func(ctx context.Context, e *bus.Event) (any, error) {
			err := g.World().Sleep(ctx, 2*time.Second)
			if err == nil {
				e.Fields["output"] = "edited"
			}
			return nil, err
		}})
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		result, err := newEngine(t).Run(ctx, g, plan.Intent{})
		must(t, err)
		equal(t, "status", result.Status, plan.Cancelled)
		equal(t, "the output that was undone", undone, "edited")
	})
}
