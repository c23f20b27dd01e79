package local

import (
	"context"
	"math"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/testclock"
	"github.com/nexus/nexus/runtime/plan"
)

// Start implements [driver.Driver], for a test that may say who starts the run.
func (d *testDriver) Start(ctx context.Context, p *driver.Program, intent plan.Intent) (driver.Run, error) {
	if by := testclock.Starter(ctx); by != "" && d.caller(ctx) == nil {
		return d.start(ctx, p, intent, &serving{firing: &driver.Firing{By: by, MaxQueued: math.MaxInt32}})
	}
	return d.Driver.Start(ctx, p, intent)
}
