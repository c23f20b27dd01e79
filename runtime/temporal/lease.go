package temporal

import (
	"context"
	"sync"
	"time"

	sdk "go.temporal.io/sdk/temporal"
)

// A heartbeat also brings word of a stop. A call whose worker is cut off for longer than its lease
// is stopped, early enough to be dead before the cluster has another worker repeat it.
const (
	heartbeatInterval = time.Second
	leaseTime         = heartbeatTimeout - 4*time.Second
)

// lease is an activity's right to act. It counts from when a heartbeat was sent that the cluster
// took, and not from when the activity arrived: a frozen worker finds tasks in its socket that
// have long been given to another.
type lease struct {
	heartbeat func(context.Context) error
	lose      func() // Stops the activity.
	// expire is called besides if the cluster may give the work to another, and does not just wait for it to stop.
	expire func()

	mu      sync.Mutex
	renewed time.Time // Zero until the first heartbeat.
}

// left returns how long the lease is sure to hold. The monotonic clock stands still while a machine
// is suspended, and the wall clock can be set back, so it goes by whichever has run further.
func (l *lease) left() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return leaseTime - max(time.Since(l.renewed), time.Since(l.renewed.Round(0)))
}

func (l *lease) renew(patience time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	sent := time.Now()
	err := l.heartbeat(ctx)
	l.mu.Lock()
	defer l.mu.Unlock()
	if (err == nil || sdk.IsCanceledError(err)) && sent.After(l.renewed) {
		l.renewed = sent
	}
	return err
}

// confirm stops the activity unless the lease holds, or the cluster says now that it does.
func (l *lease) confirm() {
	if l.left() <= 0 && (l.renew(heartbeatInterval*5) != nil || l.left() <= 0) {
		l.lose()
	}
}

// keep renews the lease until ctx ends. It uses the client's own call, which the SDK does not
// throttle as it does an activity's heartbeats, and which does not stop the work at the first failure.
func (l *lease) keep(ctx context.Context) {
	for tick := time.Tick(heartbeatInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		if err := l.renew(max(l.left(), heartbeatInterval)); notFound(err) || l.left() <= 0 {
			l.lose()
			l.expire()
		} else if sdk.IsCanceledError(err) {
			l.lose()
		}
	}
}
