package trigger

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nexus/nexus/luaapi"
)

func TestRunAll(t *testing.T) {
	withRig(t, "a script that is stuck holds up no other, and one that is dropped fires no more", func(r *rig) {
		script := r.load(`cron = "* * * * * *"`)
		runner := func(acquired func()) *Runner {
			return &Runner{Service: r, Warn: func(string) {}, Acquire: func() (*luaapi.Script, func()) { acquired(); return script, func() {} }}
		}
		ctx, stop := context.WithCancel(r.t.Context())
		var runners atomic.Pointer[[]*Runner]
		runners.Store(&[]*Runner{runner(func() { <-ctx.Done() }), runner(func() {})})
		var running sync.WaitGroup
		running.Go(func() { RunAll(ctx, func() []*Runner { return *runners.Load() }) })
		time.Sleep(3*time.Second + time.Second/2)
		runners.Store(new([]*Runner))
		time.Sleep(3 * time.Second)
		stop()
		running.Wait()
		if len(r.runs) != 3 {
			r.t.Errorf("the runs are %v, want one for each of three seconds", r.runs)
		}
	})
}
