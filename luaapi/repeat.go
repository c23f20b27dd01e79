package luaapi

import (
	"context"

	"github.com/nexus/nexus/luaapi/internal/watch"
)

// Repeat does the work, and again whenever a file that it saw has been saved. It returns the work's
// first error, or the cause of the end of ctx.
//
// The work is told which files have changed, which is none at first. It reports those that it reads
// through saw, which fits [Options.Saw] and [TestFile.Saw] and is for one goroutine at a time.
func Repeat(ctx context.Context, work func(changed []string, saw func(path, text string, err error)) error) error {
	disk := watch.New(readFile)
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
