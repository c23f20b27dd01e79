package reload

import (
	"context"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/watch"
)

// OnEachSave does the work, and again whenever a file that it saw has been saved. It returns the work's
// first error, or the cause of the end of ctx.
//
// The work is told which files have changed, which is none at first. It reports those that it reads
// through saw, which is for one goroutine at a time.
func OnEachSave(ctx context.Context, work func(changed []string, saw SawFunc) error) error {
	disk := watch.New(source.ReadFile)
	defer disk.Close()
	var changed []string
	for {
		seen := watch.Files{}
		if err := work(changed, seen.Saw); err != nil {
			return err
		}
		now, err := disk.Wait(ctx, seen)
		if err != nil {
			return err
		}
		changed = seen.Changed(now)
	}
}
