package listing

import (
	"context"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Locks returns the locks that are in use.
func Locks(locks []runtime.Lock) map[string]any {
	return map[string]any{"locks": append([]any{}, value.ListOf(locks, func(l runtime.Lock) any {
		return map[string]any{"lock": l.Name, "slots": float64(l.Slots), "holders": places(l.Holders), "waiters": places(l.Waiters)}
	})...)}
}

// ReleaseLock is the engine's, but refuses if it frees nothing, which is most often a slip in the name.
func ReleaseLock(ctx context.Context, engine *runtime.Engine, name, run, by, reason string) ([]runtime.LockPlace, error) {
	holders, err := engine.ReleaseLock(ctx, name, run, by, reason)
	switch {
	case err != nil || len(holders) > 0:
		return holders, err
	case run != "":
		return nil, tool.Mark(fmt.Errorf("run %s does not have the lock %q", run, name), runtime.ErrRefused)
	}
	return nil, tool.Mark(fmt.Errorf("no run has the lock %q", name), runtime.ErrRefused)
}

// Released returns those that a lock has been taken from.
func Released(name string, holders []runtime.LockPlace) map[string]any {
	return map[string]any{"lock": strings.TrimSpace(name), "released": places(holders)}
}

func places(list []runtime.LockPlace) []any {
	return append([]any{}, value.ListOf(list, func(p runtime.LockPlace) any {
		data := value.Fields(map[string]any{"run": p.Run, "step": p.Step, "lender": p.Lender, "since": timeText(p.Since)})
		if p.Item > 0 {
			data["item"] = float64(p.Item)
		}
		if p.Hold {
			data["hold"] = true
		}
		if !p.Expires.IsZero() {
			data["expires"] = timeText(p.Expires)
		}
		return data
	})...)
}
