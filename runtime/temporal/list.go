package temporal

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/enums/v1"
	workflowpb "go.temporal.io/api/workflow/v1"
	"go.temporal.io/api/workflowservice/v1"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

func readMemo(memo *common.Memo, into any) error {
	return dataConverter.FromPayload(memo.GetFields()[memoKey], into)
}

func (l *listing) record() driver.Record {
	r := driver.Record{Script: l.Script, Goal: l.Goal, Trigger: l.Trigger, Started: time.UnixMicro(l.Started)}
	if r.State = (driver.State{Status: l.Status, Error: l.Error, Resumable: l.Resumable, Queued: l.Queued}); l.Ended != 0 {
		r.Ended = time.UnixMicro(l.Ended)
	}
	return r
}

func isOpen(info *workflowpb.WorkflowExecutionInfo) bool {
	return info.GetStatus() == enums.WORKFLOW_EXECUTION_STATUS_RUNNING || info.GetStatus() == enums.WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW
}

func recordOf(info *workflowpb.WorkflowExecutionInfo) (driver.Record, error) {
	var l listing
	if info.GetType().GetName() != runWorkflow {
		return driver.Record{}, fmt.Errorf("%w: %q is a workflow of another kind", driver.ErrNoRun, info.GetExecution().GetWorkflowId())
	}
	err := readMemo(info.GetMemo(), &l)
	r := l.record()
	if r.ID, r.Live = info.GetExecution().GetWorkflowId(), isOpen(info); !r.Live && l.Ended == 0 {
		r.Status, r.Error, r.Queued = plan.Interrupted, "its workflow has been terminated", false
	}
	r.Resumable = r.Resumable && r.Live
	return r, err
}

// inspect returns a workflow as it is now, where a list may lag.
func (c *cluster) inspect(id string) (info *workflowpb.WorkflowExecutionInfo, err error) {
	err = c.request(func(ctx context.Context) error {
		reply, err := c.client.DescribeWorkflow(ctx, id, "")
		if err == nil {
			info = reply.RawResponse.GetWorkflowExecutionInfo()
		}
		return err
	})
	return info, err
}

func (c *cluster) describe(id string) (driver.Record, error) {
	info, err := c.inspect(id)
	if err != nil {
		return driver.Record{}, err
	}
	return recordOf(info)
}

// scan visits the task queue's runs that meet a condition, until visit returns false. Temporal gives
// the open ones first, and then the others from the last to close; it can sort in no other way.
func (c *cluster) scan(condition string, visit func(r driver.Record, closed time.Time) bool) error {
	seen := map[string]bool{}
	return c.scanWorkflows("WorkflowType = '"+runWorkflow+"' AND ExecutionStatus != 'ContinuedAsNew'"+condition, func(info *workflowpb.WorkflowExecutionInfo) bool {
		r, err := recordOf(info)
		if err != nil || info.GetTaskQueue() != c.TaskQueue || seen[r.ID] {
			return true
		}
		seen[r.ID] = true
		return visit(r, info.GetCloseTime().AsTime())
	})
}

func (c *cluster) scanWorkflows(query string, visit func(*workflowpb.WorkflowExecutionInfo) bool) error {
	for request := (&workflowservice.ListWorkflowExecutionsRequest{PageSize: 500, Query: query}); ; {
		var reply *workflowservice.ListWorkflowExecutionsResponse
		if err := c.request(func(ctx context.Context) (err error) {
			reply, err = c.client.ListWorkflow(ctx, request)
			return err
		}); err != nil {
			return err
		}
		for _, info := range reply.GetExecutions() {
			if !visit(info) {
				return nil
			}
		}
		if request.NextPageToken = reply.GetNextPageToken(); len(request.NextPageToken) == 0 {
			return nil
		}
	}
}

// cursor sorts as runs do, from the oldest.
func cursor(r driver.Record) string { return fmt.Sprintf("%017d-%s", r.Started.UnixMicro(), r.ID) }

var (
	cursorForm = regexp.MustCompile(`^\d{17}-\w+$`)
	idForm     = regexp.MustCompile(`^[a-z0-9]+$`) // Nothing else may reach a query.
)

func (c *cluster) List(f driver.Filter) (records []driver.Record, next string, err error) {
	if f.After != "" && !cursorForm.MatchString(f.After) {
		return nil, "", fmt.Errorf("%w: %q", driver.ErrCursor, f.After)
	}
	full := func() bool { return f.Limit > 0 && len(records) > f.Limit }
	err = c.scan(only(f.Status == plan.Running || f.Status == plan.Waiting, " AND ExecutionStatus = 'Running'"), func(r driver.Record, closed time.Time) bool {
		if full() && !r.Live && closed.Before(records[f.Limit].Started) {
			return false // The rest closed earlier still, so they began earlier.
		}
		if r.Status == cmp.Or(f.Status, r.Status) && r.Script == cmp.Or(f.Script, r.Script) && (f.After == "" || cursor(r) < f.After) {
			at, _ := slices.BinarySearchFunc(records, cursor(r), func(r driver.Record, c string) int { return strings.Compare(c, cursor(r)) })
			if records = slices.Insert(records, at, r); full() {
				records = records[:f.Limit+1]
			}
		}
		return true
	})
	if full() {
		return records[:f.Limit], cursor(records[f.Limit-1]), err
	}
	return records, "", err
}

func (c *cluster) Find(name string) (driver.Record, error) {
	var found []driver.Record
	prefix := strings.ToLower(strings.TrimSpace(name))
	err := c.Open()
	switch {
	case err != nil || !idForm.MatchString(prefix):
	case prefix == "last":
		found, _, err = c.List(driver.Filter{Limit: 1})
	default:
		if record, err := c.describe(prefix); !notFound(err) {
			return record, err
		}
		err = c.scan(" AND WorkflowId STARTS_WITH '"+prefix+"'", func(r driver.Record, _ time.Time) bool {
			found = append(found, r)
			return len(found) < 2
		})
	}
	if err != nil {
		return driver.Record{}, err
	}
	record, err := driver.Only(found, name, fmt.Sprintf("the task queue %q of Temporal's %s", c.TaskQueue, c.place))
	if err != nil {
		return record, err
	}
	return c.describe(record.ID)
}

// awaitListed waits a moment for lists to show how a run stands, so that "last" means it at once.
func (c *cluster) awaitListed(result *plan.Result) {
	listed := false
	for end := time.Now().Add(2 * time.Second); !listed && time.Now().Before(end); {
		if c.scan(" AND WorkflowId = '"+result.Run+"'", func(r driver.Record, _ time.Time) bool {
			listed = r.Status == result.Status
			return !listed
		}) != nil {
			return
		} else if !listed {
			time.Sleep(10 * time.Millisecond)
		}
	}
}
