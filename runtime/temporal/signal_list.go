package temporal

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
)

// Signals implements [driver.Signals].
func (c *cluster) Signals(ctx context.Context) (kept []driver.KeptSignal, waiters []driver.Waiter, err error) {
	var mu sync.Mutex
	err = c.readEach(ctx, mailboxWorkflow, "signals", func(ctx context.Context, mailbox string) error {
		moreKept, moreWaiters, err := c.readMailbox(ctx, mailbox)
		mu.Lock()
		defer mu.Unlock()
		kept, waiters = append(kept, moreKept...), append(waiters, moreWaiters...)
		return err
	})
	slices.SortStableFunc(kept, func(a, b driver.KeptSignal) int { return a.Sent.Compare(b.Sent) })
	slices.SortStableFunc(waiters, func(a, b driver.Waiter) int {
		return cmp.Or(a.Since.Compare(b.Since), strings.Compare(a.Step, b.Step), a.Item-b.Item)
	})
	return kept, waiters, err
}

func (c *cluster) readMailbox(ctx context.Context, mailbox string) (kept []driver.KeptSignal, waiters []driver.Waiter, err error) {
	var all mailboxInput
	if err := c.query(ctx, requestTimeout, mailbox, &all, allQuery); err != nil {
		return nil, nil, err
	}
	var name string
	masked := codec.New(nil, codec.Masked)
	var contents contents
	err = cmp.Or(unpackJSON(all.Contents, &contents), masked.Unmarshal(all.Name, &name))
	for _, s := range slices.DeleteFunc(contents.Signals, func(s *heldSignal) bool { return !s.kept() }) {
		k := driver.KeptSignal{Name: name, Sent: timeOf(s.Sent), Expires: timeOf(s.expires())}
		if s.Value != nil {
			err = cmp.Or(err, masked.Unmarshal(s.Value, &k.Value))
		}
		kept = append(kept, k)
	}
	for _, w := range contents.Waiters {
		if c.hasClosed(w.Run) {
			continue // It has been terminated, which the mailbox has yet to find out.
		}
		waiters = append(waiters, driver.Waiter{Name: name, Run: w.Run, Step: w.Step, Item: w.Item, Since: timeOf(w.Since), Expires: timeOf(w.Expires)})
	}
	return kept, waiters, err
}

func timeOf(microseconds int64) time.Time {
	if microseconds == 0 {
		return time.Time{}
	}
	return time.UnixMicro(microseconds)
}
