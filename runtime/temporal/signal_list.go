package temporal

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	workflowpb "go.temporal.io/api/workflow/v1"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
)

// Signals implements [driver.Signals].
func (c *cluster) Signals(ctx context.Context) (kept []driver.KeptSignal, waiters []driver.Waiter, err error) {
	var mailboxes []string
	err = c.scanWorkflows("WorkflowType = '"+mailboxWorkflow+"' AND ExecutionStatus = 'Running'", func(info *workflowpb.WorkflowExecutionInfo) bool {
		if info.GetTaskQueue() == signalQueue(c.TaskQueue) {
			mailboxes = append(mailboxes, info.GetExecution().GetWorkflowId())
		}
		return true
	})
	if slices.Sort(mailboxes); err != nil {
		return nil, nil, err
	}
	var mu sync.Mutex
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	err = forEach(slices.Compact(mailboxes), func(mailbox string) error {
		moreKept, moreWaiters, err := c.readMailbox(ctx, mailbox)
		mu.Lock()
		defer mu.Unlock()
		if kept, waiters = append(kept, moreKept...), append(waiters, moreWaiters...); err == nil || ctx.Err() != nil {
			return nil
		}
		stop() // The others would take as long to fail.
		return fmt.Errorf("listing signals needs a worker on the task queue %q: %w", c.TaskQueue, err)
	})
	slices.SortStableFunc(kept, func(a, b driver.KeptSignal) int { return a.Sent.Compare(b.Sent) })
	slices.SortStableFunc(waiters, func(a, b driver.Waiter) int {
		return cmp.Or(a.Since.Compare(b.Since), strings.Compare(a.Step, b.Step), a.Item-b.Item)
	})
	return kept, waiters, cmp.Or(err, ctx.Err())
}

func (c *cluster) readMailbox(ctx context.Context, mailbox string) (kept []driver.KeptSignal, waiters []driver.Waiter, err error) {
	var all mailboxInput
	if err := c.query(ctx, requestTimeout, mailbox, &all, allQuery); err != nil {
		return nil, nil, err
	}
	var name string
	masked := codec.New(nil, codec.Masked)
	contents, err := all.unpack()
	err = cmp.Or(err, masked.Unmarshal(all.Name, &name))
	for _, s := range slices.DeleteFunc(contents.Signals, func(s *heldSignal) bool { return !s.kept() }) {
		k := driver.KeptSignal{Name: name, Sent: timeOf(s.Sent), Expires: timeOf(s.expires())}
		if s.Value != nil {
			err = cmp.Or(err, masked.Unmarshal(s.Value, &k.Value))
		}
		kept = append(kept, k)
	}
	for _, w := range contents.Waiters {
		if record, err := c.describe(w.Run); notFound(err) || err == nil && !record.Live {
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
