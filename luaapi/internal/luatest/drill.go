package luatest

import (
	"context"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/drill"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// trial is the part of the test's driver that causes a drill's faults.
type trial interface {
	Chances() (chances []string, open int)
	InCleanup(chance string) bool
	Story() []string
	Alive(context.Context) context.Context
	Crashed() bool
	Recover(context.Context) (*plan.Result, error)
}

func (t *test) declareDrill(c *std.Call) (any, error) {
	name, options, body := c.String(1), drill.Defaults(), 2
	if c.L.Get(2).Type() == lua.LTTable || c.L.GetTop() > 2 {
		c.Options(2, &options)
		body = 3
	}
	return nil, t.add(c, name, declared{c.Func(body), &options})
}

// drill searches, or with faults replays one trial.
func (f File) drill(ctx context.Context, name string, options drill.Options) Result {
	ctx, start := vm.ShareCompiled(ctx), time.Now().Truncate(time.Second)
	try := func(faults []string) drill.Trial { return f.try(ctx, name, start, faults) }
	var report drill.Report
	if f.Faults != nil {
		report = drill.Replay(f.Faults, try)
	} else {
		report = drill.Search(options, try)
	}
	result := Result{Output: report.Output, Drill: &report}
	for _, failure := range report.Failures {
		result.Failures = append(result.Failures, failure.Message)
	}
	return result
}

func (f File) try(ctx context.Context, name string, start time.Time, faults []string) drill.Trial {
	t, result, cutShort := f.open(ctx, func(t *test) { t.trial, t.faults = t.startTrial(start, faults), faults }, func(L *lua.LState, t *test) error {
		t.watchAssert(L)
		return t.runBody(L, name)
	})
	tried := drill.Trial{Failure: strings.Join(result.Failures, "\n"), Output: result.Output, Last: cutShort}
	if cutShort && tried.Failure == "" {
		tried.Failure = "the trial was cut short"
	}
	if t == nil {
		return tried
	}
	tried.Chances, tried.Open = t.trial.Chances()
	tried.InCleanup, tried.Asserted = t.trial.InCleanup, t.asserted.Load()
	if tried.Failure != "" || f.Faults != nil {
		tried.Assertion = t.assertion(tried.Failure)
		for _, line := range t.trial.Story() {
			tried.Story = append(tried.Story, value.Printable(masked(t, line)))
		}
	}
	return tried
}

// watchAssert has Lua's assert count as one of the test's assertions. In a replacement it is none, as it
// only fails what is replaced.
func (t *test) watchAssert(L *lua.LState) {
	if assert, ok := L.GetGlobal("assert").(*lua.LFunction); ok && assert.IsG {
		check := assert.GFunction
		assert.GFunction = func(L *lua.LState) int {
			if vm.Context(L).Value(inReplacement{}) == nil {
				t.asserted.Store(true)
			}
			return check(L)
		}
	}
}

// assertion tells the first of a trial's failures from others, whatever values it has compared. That is
// by its place, and by the places that have called it, since tests share functions.
func (t *test) assertion(failure string) string {
	if earlier := t.world.Failures(); len(earlier) > 0 {
		failure = earlier[0] // The report leaves it out if the last failure quotes it.
	} else if raised := t.raised.Load(); raised != nil && raised.Traceback != nil {
		return strings.Join(raised.Traceback, "\n")
	}
	place, _, _ := strings.Cut(failure, ": ") // Or what kind of thing the world has refused.
	return place
}
