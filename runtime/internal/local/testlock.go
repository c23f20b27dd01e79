package local

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/waitfor"
)

// takeLock has a test hold a lock as the run "test", until it calls the result or the span, if any, has passed.
func (d *testDriver) takeLock(ctx context.Context, name string, slots int, span time.Duration) (func(), error) {
	name, err := waitfor.Name(name)
	if err != nil {
		return nil, err
	}
	j, err := d.Journal()
	if err != nil {
		return nil, err
	}
	d.clock.Sleep(ctx, 0) // The runs that are going on ask first, so the outcome is the same every time.
	ticket := rand.Text()
	giveBack, err := j.TakeLock(planexec.LockRequest{Ticket: ticket, Name: name, Slots: slots, Owner: ticket, Run: "test", Since: d.clock.Now().UnixMicro()})
	if err != nil {
		return nil, err
	} else if giveBack == nil {
		return nil, fmt.Errorf("the lock %q is not free", name)
	}
	release := func() {
		if err := giveBack(d.clock.Now()); err != nil {
			d.fail(err)
		}
	}
	if span == 0 {
		return release, nil
	}
	stop := d.clock.AfterFunc(span, release)
	return func() {
		stop()
		release()
	}, nil
}
