package luaapi_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// This program gives a script a tool and a planner, runs a goal, follows it, and answers its question.
func Example() {
	ctx := context.Background()
	engine := runtime.NewEngine(runtime.Options{}) // With a StateDir, runs outlast the process.
	script, err := luaapi.Load(ctx, "testdata/embedding.lua", luaapi.Options{Engine: engine, Setup: setUp})
	if err != nil {
		log.Fatal(err)
	}

	result, err := engine.Run(ctx, script.Generation, plan.Intent{Goal: "restock", Context: map[string]any{"sku": "A-17"}})
	if err != nil {
		log.Fatal(err) // A run that fails is no error: its result says so.
	}
	fmt.Printf("%s by %s: %v\n", result.Status, result.Planner, result.Outputs["order"])

	if err := errors.Join(engine.Close(), script.Close()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// count gave map[units:3]
	// Only 3 left of A-17. Order more? Yes.
	// order gave ordered 7
	// completed by restocker: ordered 7
}

// setUp is called before the script runs, so the script can use what it adds.
func setUp(g *runtime.Generation) error {
	g.Bus.Add(bus.Handler{Mode: bus.Observe, Pattern: bus.ToolResult, Func: report})
	g.Bus.Add(bus.Handler{Mode: bus.Answer, Pattern: bus.ToolApprovalRequest, Func: approve})
	params, err := tool.NewParams(map[string]tool.Param{"sku": {Type: "string"}})
	return errors.Join(err,
		g.AddTool(&tool.Tool{Name: "stock", Params: params, ReadOnly: true, Run: stock}),
		g.AddPlanner(&registry.Planner{Name: "restocker", Priority: bus.DefaultPriority, Plan: restock}),
	)
}

func stock(_ context.Context, call *tool.Call) (any, error) {
	shelves := map[string]int{"A-17": 3}
	return map[string]any{"units": shelves[call.Args["sku"].(string)]}, nil
}

func restock(_ context.Context, request *plan.Request) (*plan.Plan, error) {
	if request.Goal != "restock" || request.Replan != nil {
		return nil, nil // The next planner is asked.
	}
	// An id names one of the script's steps. This one binds the output of "count", and so brings that in.
	return &plan.Plan{Steps: []*plan.Step{{ID: "order"}}}, nil
}

func report(_ context.Context, e *bus.Event) (any, error) {
	fmt.Println(e.Fields["step"], "gave", e.Fields["output"])
	return nil, nil
}

func approve(_ context.Context, e *bus.Event) (any, error) {
	fmt.Println(e.Fields["question"], "Yes.")
	return plan.Decision{Approved: true, By: "the example"}, nil
}
