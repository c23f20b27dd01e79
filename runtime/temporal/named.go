package temporal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/api/enums/v1"
	workflowpb "go.temporal.io/api/workflow/v1"
	"go.temporal.io/sdk/client"
	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
	"golang.org/x/sync/errgroup"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// Mailboxes, stores and locks are workflows that are known by a name. This file has the ways to reach them.

// mostAtOnce is how many workflows are reached side by side.
const mostAtOnce = 16

var errUnanswered = tool.Mark(errors.New("no worker has answered in time"), driver.ErrUnavailable)

// signalQueue returns the task queue of those workflows, and of the activities that reach them. It is
// apart so that they need none of a worker's places, which may all be taken by calls that send signals.
func signalQueue(taskQueue string) string { return taskQueue + ".signals" }

// retryForEver is the policy of the activities on that queue, which can all be repeated.
var retryForEver = &sdk.RetryPolicy{InitialInterval: 200 * time.Millisecond, MaximumInterval: requestTimeout}

// postOptions returns those of a run's activity on that queue.
func postOptions(ctx workflow.Context, summary string) workflow.ActivityOptions {
	return workflow.ActivityOptions{
		TaskQueue: signalQueue(workflow.GetInfo(ctx).TaskQueueName), Summary: summary, StartToCloseTimeout: requestTimeout, RetryPolicy: retryForEver,
	}
}

// scopedID returns the id that all who use the task queue give to the same thing.
func (c *cluster) scopedID(kind, name string) string {
	return kind + "-" + hashOf([]byte(c.TaskQueue + "\x00" + name))[:32]
}

// idOfName is scopedID for a name as it is stored. The secrets are filled in, so the id is the same
// whether or not a run knows them to be secret.
func (c *cluster) idOfName(kind string, stored jsontext.Value) (string, error) {
	var name string
	err := codec.New(nil, new(secret.Set).Reveal).Unmarshal(stored, &name)
	return c.scopedID(kind, name), err
}

// queryIfOpen leaves into as it is if the workflow is not open.
func (c *cluster) queryIfOpen(ctx context.Context, patience time.Duration, id string, into any, query string, args ...any) error {
	if err := c.Open(); err != nil {
		return err
	}
	request := &client.QueryWorkflowWithOptionsRequest{
		WorkflowID: id, QueryType: query, Args: args,
		QueryRejectCondition: enums.QUERY_REJECT_CONDITION_NOT_OPEN, // A terminated one would still answer.
	}
	for end := time.Now().Add(patience); ; time.Sleep(shortestPause) {
		try, cancel := context.WithTimeout(ctx, min(requestTimeout, time.Until(end)))
		reply, err := c.client.QueryWorkflowWithOptions(try, request)
		cancel()
		switch {
		case notFound(err):
			return nil
		case err == nil && reply.QueryRejected == nil:
			return reply.QueryResult.Get(into)
		case err == nil && reply.QueryRejected.GetStatus() != enums.WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW:
			return nil
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case time.Until(end) < time.Second:
			return fmt.Errorf("%w on the task queue %q of Temporal's %s", errUnanswered, c.TaskQueue, c.place)
		}
	}
}

// readEach calls read for the open workflows of a kind, side by side, to list what they have.
func (c *cluster) readEach(ctx context.Context, kind, what string, read func(_ context.Context, id string) error) error {
	var ids []string
	err := c.scanWorkflows("WorkflowType = '"+kind+"' AND ExecutionStatus = 'Running'", func(info *workflowpb.WorkflowExecutionInfo) bool {
		if info.GetTaskQueue() == signalQueue(c.TaskQueue) {
			ids = append(ids, info.GetExecution().GetWorkflowId())
		}
		return true
	})
	if slices.Sort(ids); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	err = forEach(slices.Compact(ids), func(id string) error {
		if err := read(ctx, id); err != nil && ctx.Err() == nil {
			stop() // The others would take as long to fail.
			return fmt.Errorf("listing %s needs a worker on the task queue %q: %w", what, c.TaskQueue, err)
		}
		return nil
	})
	return cmp.Or(err, ctx.Err())
}

// hasClosed reports whether a run's workflow is known to have closed. One that is terminated tells nobody.
func (c *cluster) hasClosed(run string) bool {
	info, err := c.inspect(run)
	return notFound(err) || err == nil && !isOpen(info)
}

func forEach[T any](all []T, do func(T) error) error {
	var group errgroup.Group
	group.SetLimit(mostAtOnce)
	for _, one := range all {
		group.Go(func() error { return do(one) })
	}
	return group.Wait()
}
