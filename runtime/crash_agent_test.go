package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// TestAgentsCrash crashes two conversations, side by side, of models that call tools, sub-agents and people.
func TestAgentsCrash(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	var crashes atomic.Int64
	t.Cleanup(func() { t.Logf("%d crashes", crashes.Load()) })
	for seed := range seedCount() / 8 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			for point, more := int64(3), true; more && !t.Failed(); point++ {
				synctest.Test(t, func(t *testing.T) {
					a := newAgents(t, seed, crash{point / 2, point%2 == 1})
					a.play()
					more = a.crashes > 0
					crashes.Add(a.crashes)
				})
			}
		})
	}
}

// agents is one such run. A path such as "a.2.1" names a call by its place among its callers'.
type agents struct {
	t       *testing.T
	seed    int
	person  dice
	engine  *runtime.Engine
	commits atomic.Int64
	next    crash
	crashes int64

	requests map[string][]string // Of each step, in order, as PATH/ITERATION.
	paths    map[string][]string // The calls of each tool.

	mu           sync.Mutex
	done, undone []string
	calling      map[string]string // The tool that each step's models have last asked for.
}

func newAgents(t *testing.T, seed int, first crash) *agents {
	a := &agents{t: t, seed: seed, person: throw(seed, first), next: first, requests: map[string][]string{}, paths: map[string][]string{}, calling: map[string]string{}}
	a.foresee("a")
	a.foresee("b")
	a.engine = runtime.NewEngine(runtime.Options{Restore: func(ctx context.Context, _ runtime.Origin, _ bool) (*runtime.Generation, func(), error) {
		return a.script(ctx), nil, nil
	}})
	t.Cleanup(func() { must(t, a.engine.Close()) })
	must(t, a.engine.Intercept(func(commit func() error) error { return a.next.strike(a.commits.Add(1), commit) }))
	return a
}

// toolsOf returns what the model of a conversation calls, one tool at each turn.
func (a *agents) toolsOf(path string) []string {
	tools := []string{"book", "ask", "helper"}
	throw(a.seed, path).Shuffle(3, func(i, j int) { tools[i], tools[j] = tools[j], tools[i] })
	if depth := strings.Count(path, "."); depth == 2 || path[0] == 'b' {
		return slices.DeleteFunc(tools, func(name string) bool { return name == "helper" })
	}
	return tools
}

func (a *agents) foresee(path string) {
	for i, name := range append(a.toolsOf(path), "") {
		a.requests[path[:1]] = append(a.requests[path[:1]], fmt.Sprint(path, "/", i+1))
		inner := fmt.Sprint(path, ".", i+1)
		if a.paths[name] = append(a.paths[name], inner); name == "helper" {
			a.foresee(inner)
		}
	}
}

// script has a model step and a step that calls the sub-agent. With an odd seed, a last step fails.
func (a *agents) script(ctx context.Context) *runtime.Generation {
	g := runtime.NewGeneration()
	g.Settings = runtime.Settings{MaxParallel: 2 - a.seed%3%2, Synthesis: "never"}
	g.Bus.Add(bus.Handler{Mode: bus.Answer, Pattern: bus.LLMRequest, Func: a.answer})
	if a.seed%3 > 0 {
		g.Bus.Add(bus.Handler{Mode: bus.Gate, Pattern: bus.BeforeToolResult, Func: func(context.Context, *bus.Event) (any, error) { return nil, nil }})
	}
	task := &plan.ModelTask{Instructions: "Go.", Tools: []string{"book", "ask", "helper"}}
	steps := []*plan.Step{
		{ID: "a", Model: task, Inputs: map[string]any{"path": "a"}},
		{ID: "b", Action: plan.Action{Tool: "helper"}, Inputs: map[string]any{"path": "b"}},
		{ID: "last", Action: plan.Action{Tool: "fail"}, After: []string{"a", "b"}, When: a.seed%2 == 1},
	}
	for _, t := range []*tool.Tool{
		{Name: "book", Run: a.book, Compensate: &plan.Action{Tool: "unbook"}},
		{Name: "unbook", Run: a.book},
		{Name: "helper", Agent: task},
		{Name: "ask", Ask: &plan.Ask{Question: &plan.From{Path: "path"}, Returns: map[string]any{"echo": "string"}}},
		{Name: "fail", ReadOnly: true, Run: func(context.Context, *tool.Call) (any, error) { return nil, errors.New("no") }},
	} {
		must(a.t, g.AddTool(t))
	}
	must(a.t, g.AddPlanner(&registry.Planner{Name: "fixed", Fixed: &plan.Plan{Parallel: true, Steps: steps}}))
	must(a.t, g.Seal(ctx))
	return g
}

var pathInPrompt = regexp.MustCompile(`inputs: <data>\{"path":"(.*?)"`)

// answer is the model. One step's replies cost a token in and the other's one out, so the usage says how many of each are recorded.
func (a *agents) answer(_ context.Context, e *bus.Event) (any, error) {
	messages := e.Fields["messages"]
	if later, ok := messages.(bus.Later); ok {
		messages = later()
	}
	all := messages.([]any)
	content := func(i int) string { return all[i].(map[string]any)["content"].(string) }
	path, iteration := pathInPrompt.FindStringSubmatch(content(1))[1], int(e.Fields["iteration"].(float64))
	usage := a.stored().Usage
	recorded, cost := usage.InputTokens, "input_tokens"
	if path[0] == 'b' {
		recorded, cost = usage.OutputTokens, "output_tokens"
	}
	if request := fmt.Sprint(path, "/", iteration); slices.Index(a.requests[path[:1]], request) != recorded {
		a.t.Errorf("the model is asked for %s, with %d replies recorded of %v", request, recorded, a.requests[path[:1]])
	}
	tools := a.toolsOf(path)
	if told, last := content(len(all)-1), fmt.Sprint(path, ".", iteration-1); iteration > 1 && tools[iteration-2] != "book" && !strings.Contains(told, last) {
		a.t.Errorf("the result of %s is %q", last, told)
	}
	time.Sleep(time.Duration(throw(a.seed, path, iteration).Int64N(int64(time.Second))))
	reply := map[string]any{"content": "done with " + path, "usage": map[string]any{cost: 1.0}}
	if iteration <= len(tools) {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.calling[path[:1]] = tools[iteration-1]
		reply["tool_calls"] = []any{map[string]any{"name": tools[iteration-1], "args": map[string]any{"path": fmt.Sprint(path, ".", iteration)}}}
	}
	return reply, nil
}

func (a *agents) book(_ context.Context, c *tool.Call) (any, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if c.Undoing {
		a.undone = append(a.undone, c.Args["path"].(string))
	} else {
		a.done = append(a.done, c.Args["path"].(string))
	}
	return nil, nil
}

func (a *agents) stored() *plan.Result {
	stored, err := a.engine.Result("last")
	must(a.t, err)
	return stored
}

func (a *agents) play() {
	run, err := a.engine.Start(a.t.Context(), a.script(a.t.Context()), plan.Intent{})
	for range 100 {
		must(a.t, err)
		if _, err = run.Wait(a.t.Context()); errors.Is(err, errCrash) {
			synctest.Wait()
			if a.crashes, a.next = a.crashes+1, (crash{}); a.person.oneIn(2) {
				a.next = crash{a.commits.Load() + 1 + a.person.Int64N(4), a.person.oneIn(2)}
			}
		} else {
			must(a.t, err)
		}
		stored := a.stored()
		if !stored.Ended.IsZero() {
			a.conclude(stored)
			return
		}
		run, err = a.engine.Resume(a.t.Context(), stored.Run, a.decide(stored))
	}
	a.t.Errorf("the run does not end")
}

// decide is a person who replies to one question, and has an interrupted call retried only if it has not taken effect.
func (a *agents) decide(stored *plan.Result) (d runtime.Directions) {
	for _, w := range stored.Waiting {
		switch {
		case w.Kind == plan.WaitAsk:
			d.Request, d.Reply = w.ID, map[string]any{"echo": w.Question}
		case stored.Undo == nil && a.calling[w.Step] != "book":
			a.t.Fatalf("step %s needs a person's word to call %q again, which changes nothing", w.Step, a.calling[w.Step])
		case a.tookEffect(stored, w.Step):
			d.Skip = append(d.Skip, w.Step)
		default:
			d.Retry = append(d.Retry, w.Step)
		}
	}
	return d
}

// tookEffect reports whether the world has had more of a step's calls, or more undos, than the journal.
func (a *agents) tookEffect(stored *plan.Result, step string) bool {
	if stored.Undo != nil {
		return len(a.undone) > count(stored.Undo, func(u plan.Undo) bool { return u.Status == plan.Completed })
	}
	return count(a.done, func(path string) bool { return path[:1] == step }) >
		count(find(stored, step).Calls, func(c plan.CallResult) bool { return c.Tool == "book" })
}

func count[T any](all []T, such func(T) bool) int {
	return len(slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !such(one) }))
}

func (a *agents) conclude(r *plan.Result) {
	var asked []string
	for _, q := range r.Approvals {
		if q.Kind == plan.WaitAsk {
			asked = append(asked, q.Question)
		}
	}
	status, undone := plan.Completed, []string(nil)
	if a.seed%2 == 1 {
		status, undone = plan.Failed, a.paths["book"]
	}
	sorted := func(paths []string) string { return strings.Join(slices.Sorted(slices.Values(paths)), " ") }
	got := []any{string(r.Status), float64(r.Usage.Calls), sorted(asked), sorted(a.done), sorted(a.undone)}
	want := []any{string(status), float64(len(a.requests["a"]) + len(a.requests["b"])), sorted(a.paths["ask"]), sorted(a.paths["book"]), sorted(undone)}
	if !slices.Equal(got, want) {
		a.t.Errorf("its status, model calls, questions, calls and undos are\n%s, want\n%s\n%s", value.Text(got), value.Text(want), r.Error)
	}
}
