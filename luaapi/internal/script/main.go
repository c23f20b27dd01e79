package script

import (
	"context"
	"errors"
	"fmt"
	"maps"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// Outcome is what came of a script's nexus.main.
type Outcome struct {
	Result     *plan.Result   // What it returned, if that was a run's result.
	Value      any            // What it returned otherwise.
	Unattended []*plan.Result // Of the runs that it started, and neither waited for nor cancelled.
}

// historyKey is where a chat's history waits for the runs that nexus.main starts.
type historyKey struct{}

func (s *Script) declareMain(c *std.Call) error {
	if s.HasMain() {
		return errors.New("the script already has one")
	}
	s.main = c.Func(1)
	return nil
}

// HasMain reports whether the script has a nexus.main.
func (s *Script) HasMain() bool { return s.main.LFunction != nil }

// Main calls the script's nexus.main, and waits for the runs that it leaves in the background.
func (s *Script) Main(ctx context.Context, intent plan.Intent) (outcome Outcome, err error) {
	if !s.HasMain() {
		return outcome, errors.New("the script has no nexus.main")
	}
	var unattended map[*runtime.Run]bool
	err = s.vm.Do(context.WithValue(ctx, historyKey{}, intent.History), func(L *lua.LState) error {
		s.unattended = map[*runtime.Run]bool{}
		defer func() { unattended, s.unattended = s.unattended, nil }()
		request := plan.Request{Intent: s.withDefaults(intent), Input: intent.Goal}
		returned, err := s.lib.Invoke(L, s.main, s.intent(L, &request))
		if outcome.Result = resultOf(returned); err != nil || outcome.Result != nil {
			return err
		}
		if outcome.Value, err = s.lib.Output(L, returned); err != nil {
			return fmt.Errorf("what nexus.main returned: %w", err)
		}
		return nil
	})
	for run := range unattended {
		if result, _ := run.Wait(context.WithoutCancel(ctx)); result != nil {
			outcome.Unattended = append(outcome.Unattended, result)
		}
	}
	outcome.Value = secret.Mask(&s.Secrets, outcome.Value)
	return outcome, s.Secrets.Error(source.WithTraceback(err))
}

// withDefaults converts and fills in the inputs as far as they are valid. The rest is for each run
// to refuse, since main may give its runs other inputs than it was given.
func (s *Script) withDefaults(intent plan.Intent) plan.Intent {
	values := map[string]any{}
	maps.Copy(values, intent.Context)
	checked, _ := s.Inputs.Check("input", values)
	for key, v := range checked {
		if v != nil {
			values[key] = v
		}
	}
	intent.Context = values
	return intent
}
