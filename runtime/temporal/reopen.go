package temporal

import (
	"context"
	"errors"
	"time"

	"go.temporal.io/api/enums/v1"
	workflowpb "go.temporal.io/api/workflow/v1"
	"go.temporal.io/sdk/client"
	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/tool"
)

// A run whose workflow has closed is taken up again by a new one with the same id, which is given the
// record as if it had continued as new. Whoever wanted that then directs it as any other.

// lingerTime is how long a reopened workflow waits to be told what for.
const lingerTime = time.Minute

// errUnreachable marks why a run will never take a letter or directions.
var errUnreachable = errors.New("unreachable")

// reachable returns a run's latest workflow, unless that is gone or has not closed by itself.
func (c *cluster) reachable(id string) (*workflowpb.WorkflowExecutionInfo, error) {
	info, err := c.inspect(id)
	if notFound(err) {
		return nil, errRemoved
	} else if info.GetStatus() == enums.WORKFLOW_EXECUTION_STATUS_TERMINATED {
		return nil, tool.Mark(errTerminated, errUnreachable)
	}
	return info, err
}

// reopen returns once the run's workflow is open, or has been since the call.
func (c *cluster) reopen(ctx context.Context, id string) error {
	info, err := c.reachable(id)
	if err != nil || isOpen(info) {
		return err
	}
	closed := info.GetExecution().GetRunId()
	w, err := c.replayExecution(id, closed)
	if errors.Is(err, errBlocked) {
		return tool.Mark(err, errUnreachable)
	} else if err != nil {
		return err
	}
	s := submission{id, w.carried}
	s.Run.Reopened, s.Run.Dismissed = true, true
	s.Run.carry(w.record)
	if size := sizeOf(s); size > maxPayload {
		return tool.Mark(errors.New(tooLarge("its workflow has closed, and to open it again its files, plans and outputs, compressed,", size)), errUnreachable)
	}
	// The id lets a closed workflow have one successor, so a slow reader cannot start another from a stale record.
	opening, err := c.client.ExecuteWorkflow(ctx, client.StartWorkflowOptions{
		ID: reopenWorkflow + "-" + closed, TaskQueue: info.GetTaskQueue(), WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY,
	}, reopenWorkflow, s)
	if err == nil {
		err = opening.Get(ctx, nil)
	}
	return c.explain(err)
}

// runReopen starts the run as a child workflow, which unlike a client's request is never repeated.
func runReopen(ctx workflow.Context, s submission) error {
	return ignoreStarted(startRun(ctx, s, enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE).GetChildWorkflowExecution().Get(ctx, nil))
}

func ignoreStarted(err error) error {
	if is[*sdk.ChildWorkflowExecutionAlreadyStartedError](err) {
		return nil
	}
	return err
}

// linger keeps a reopened workflow open until it has taken an input.
func (w *run) linger() {
	if w.Reopened {
		w.Reopened, w.lingering, w.laneTold = false, true, true
		w.after(lingerTime, func() { w.lingering = false })
	}
}
