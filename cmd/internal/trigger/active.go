package trigger

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// activeTrigger is a trigger in its current version, with its source.
type activeTrigger struct {
	*luaapi.Trigger
	runner     *Runner
	script     *luaapi.Script
	source     source
	lastWarned time.Time
	paused     bool // As its latest firing has found it.
}

// submit reports whether the firing has been dealt with. If not, it is to be submitted again later.
func (t *activeTrigger) submit(ctx context.Context, intent plan.Intent, f runtime.Firing) (_ runtime.Receipt, done bool) {
	current, release := t.runner.Acquire()
	release()
	if current != t.script || ctx.Err() != nil {
		return runtime.Receipt{}, false // A backlog must not go on in a version that has been replaced.
	}
	receipt, err := t.runner.Service.Submit(ctx, t.script.Generation, intent, f)
	if errors.Is(err, runtime.ErrInput) {
		t.warn("dropped a firing: %v", err)
		return receipt, true
	}
	if receipt.Paused && !t.paused {
		t.warn("it is paused, so it starts nothing until it is unpaused")
	}
	t.paused = receipt.Paused
	t.warnRarely(ctx, err)
	return receipt, err == nil
}

// warnRarely warns of trouble that may last, so at most once a minute. The service warns of its own.
func (t *activeTrigger) warnRarely(ctx context.Context, err error) {
	if err != nil && !errors.Is(err, runtime.ErrUnavailable) && ctx.Err() == nil && time.Since(t.lastWarned) >= time.Minute {
		t.lastWarned = time.Now()
		t.warn("%v; it will keep trying", err)
	}
}

func (t *activeTrigger) warn(format string, args ...any) {
	t.runner.warning.Lock()
	defer t.runner.warning.Unlock()
	t.runner.Warn(t.script.Secrets.Text(fmt.Sprintf("trigger %q: ", t.Name) + fmt.Sprintf(format, args...)))
}
