package temporal

import (
	"context"
	"errors"
	"sync"
	"time"

	"go.temporal.io/sdk/activity"

	"github.com/nexus/nexus/runtime/tool"
)

var (
	errClosed  = tool.Mark(errors.New("its workflow has closed"), errUnreachable)
	errRemoved = tool.Mark(errors.New("Temporal does not have it; the namespace's retention period may have passed"), errUnreachable) //nolint:staticcheck // It is a name.
)

// deliverRound is the activity. It can be repeated, since a run reads no letter twice.
func (c *cluster) deliverRound(ctx context.Context, r round) (unreached, error) {
	defer keepBeating(ctx)()
	var mu sync.Mutex
	u := unreached{map[string]string{}, map[string]string{}}
	note := func(reasons map[string]string, run string, err error) error {
		if !errors.Is(err, errUnreachable) {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		reasons[run] = err.Error()
		return nil
	}
	if err := forEach(r.Deliveries, func(d delivery) error { return note(u.Undelivered, d.To, c.deliverParcel(ctx, d)) }); err != nil {
		return u, err
	}
	return u, forEach(r.Check, func(run string) error {
		_, err := c.reachable(run)
		return note(u.Lost, run, err)
	})
}

func (c *cluster) deliverParcel(ctx context.Context, d delivery) error {
	for {
		err := c.client.SignalWorkflow(ctx, d.To, "", lettersSignal, d.Parcel)
		if !notFound(err) {
			return err
		} else if !d.Reopens {
			return errClosed
		}
		if err := c.reopen(ctx, d.To); err != nil {
			return err
		}
	}
}

func keepBeating(ctx context.Context) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	go func() {
		for tick := time.Tick(heartbeatInterval); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
				activity.RecordHeartbeat(ctx)
			}
		}
	}()
	return stop
}
