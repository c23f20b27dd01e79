package luatest

import (
	"context"
	"fmt"

	"github.com/nexus/nexus/luaapi/internal/std"
)

// throughCrashes does some work with the subject, and waits for the runs that it starts. If a drill crashes
// them, they are carried on in a fresh load, and the result is that of the run which the work was waiting for.
func (t *test) throughCrashes(c *std.Call, work func(context.Context) (any, error)) (result any, err error) {
	err = c.Wait(func(ctx context.Context) (err error) {
		if t.trial != nil {
			ctx = t.trial.Alive(ctx)
		}
		result, err = work(ctx)
		t.engine.Wait()
		return err
	})
	for t.trial != nil && t.trial.Crashed() {
		if err = t.restart(c); err != nil {
			return nil, fmt.Errorf("after the crash: %w", err)
		}
		err = c.Wait(func(ctx context.Context) error {
			resumed, err := t.trial.Recover(ctx)
			if resumed != nil {
				result = resumed.Data()
			}
			return err
		})
	}
	return result, err
}

// restart drops every script that has been loaded, and loads the subject again.
func (t *test) restart(c *std.Call) error {
	if err := t.scripts.cache.Close(); err != nil {
		return err
	}
	g, _, _ := t.newGeneration()
	t.host.Share(g)
	t.subject.begun = false
	t.restarted.Store(true)
	_, err := t.loadedScript(c)
	return err
}
