package temporal

import (
	"bytes"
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
	r := driver.Record{Script: l.Script, Path: l.Path, Goal: l.Goal, Trigger: l.Trigger, Parent: l.Parent, Called: l.Called, Started: time.UnixMicro(l.Started)}
	if r.State = (driver.State{Status: l.Status, Error: l.Error, Resumable: l.Resumable, Queued: l.Queued}); l.Ended != 0 {
		r.Ended = time.UnixMicro(l.Ended)
	}
	r.Attention, r.Failures, r.StartedBy = l.Attention, l.Failures, l.StartedBy
	return r
}

func isOpen(info *workflowpb.WorkflowExecutionInfo) bool {
	return info.GetStatus() == enums.WORKFLOW_EXECUTION_STATUS_RUNNING || info.GetStatus() == enums.WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW
}

// reportedProblems is Temporal's own search attribute for a workflow whose latest tasks have all failed or timed out.
const reportedProblems = "TemporalReportedProblems"

func listedOf(info *workflowpb.WorkflowExecutionInfo) (listed, error) {
	var l listing
	if info.GetType().GetName() != runWorkflow {
		return listed{}, fmt.Errorf("%w: %q is a workflow of another kind", driver.ErrNoRun, info.GetExecution().GetWorkflowId())
	}
	err := readMemo(info.GetMemo(), &l)
	r := l.record()
	if r.ID, r.Live = info.GetExecution().GetWorkflowId(), isOpen(info); !r.Live && l.Ended == 0 {
		r.Status, r.Error, r.Queued = plan.Interrupted, "its workflow has been terminated", false
		r.Unresumable = r.Error
	} else if r.Live && bytes.Contains(info.GetSearchAttributes().GetIndexedFields()[reportedProblems].GetData(), []byte("category=")) {
		r.Unresumable = "the workers fail its workflow's tasks again and again; their logs say why"
	}
	r.Resumable = r.Resumable && r.Live
	r.SettleAttention()
	return listed{Record: r, text: l.Text, summarized: l.Summarized || l.Queued}, err
}

// inspect returns a workflow as it is now, where a list may lag.
func (c *cluster) inspect(id string) (*workflowpb.WorkflowExecutionInfo, error) {
	return c.inspectExecution(id, "")
}

func (c *cluster) inspectExecution(id, execution string) (info *workflowpb.WorkflowExecutionInfo, err error) {
	err = c.request(func(ctx context.Context) error {
		reply, err := c.client.DescribeWorkflow(ctx, id, execution)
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
	r, err := listedOf(info)
	return r.Record, err
}

// scan visits the task queue's runs that meet a condition, until visit returns false. Temporal gives
// the open ones first, and then the others from the last to close; it can sort in no other way.
func (c *cluster) scan(condition string, visit func(r listed, closed time.Time) bool) error {
	seen := map[string]bool{}
	return c.scanWorkflows("WorkflowType = '"+runWorkflow+"' AND ExecutionStatus != 'ContinuedAsNew'"+condition, func(info *workflowpb.WorkflowExecutionInfo) bool {
		r, err := listedOf(info)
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
	found, next, err := c.listWhere(f, func(r *listed) (bool, error) { return c.meets(r, f) })
	for _, r := range found {
		if !r.summarized {
			_ = c.replaySummary(&r) // It is listed all the same.
		}
		records = append(records, r.Record)
	}
	return records, next, err
}

// listWhere returns a filter's page of the runs that are wanted. It asks that only of those that may be on the page.
func (c *cluster) listWhere(f driver.Filter, wanted func(*listed) (bool, error)) (found []listed, next string, err error) {
	if f.After != "" && !cursorForm.MatchString(f.After) {
		return nil, "", fmt.Errorf("%w: %q", driver.ErrCursor, f.After)
	}
	full := func() bool { return f.Limit > 0 && len(found) > f.Limit }
	var failure error
	err = c.scan(conditionOf(f), func(r listed, closed time.Time) bool {
		if full() && !r.Live && closed.Before(found[f.Limit].Started) {
			return false // The rest closed earlier still, so they began earlier.
		}
		at, _ := slices.BinarySearchFunc(found, cursor(r.Record), func(r listed, c string) int { return strings.Compare(c, cursor(r.Record)) })
		if f.After != "" && cursor(r.Record) >= f.After || full() && at > f.Limit {
			return true
		}
		var takes bool
		if takes, failure = wanted(&r); takes {
			if found = slices.Insert(found, at, r); full() {
				found = found[:f.Limit+1]
			}
		}
		return failure == nil
	})
	if err = cmp.Or(err, failure); full() {
		return found[:f.Limit], cursor(found[f.Limit-1].Record), err
	}
	return found, "", err
}

// clockSkew is how far the clock that has given a run its start may be ahead of the cluster's.
const clockSkew = 10 * time.Minute

// conditionOf returns what Temporal itself can check of a filter. The latest of a run's workflows may
// have started long after the run, so its time rules a run out only for being too old.
func conditionOf(f driver.Filter) string {
	return only(f.Status == plan.Running || f.Status == plan.Waiting, " AND ExecutionStatus = 'Running'") +
		only(f.Attention, " AND ExecutionStatus != 'Completed' AND ExecutionStatus != 'Canceled'") +
		only(f.Since.After(time.Unix(0, 0)), " AND StartTime >= '"+f.Since.Add(-clockSkew).UTC().Format(time.RFC3339)+"'")
}

func (c *cluster) Find(name string) (driver.Record, error) {
	var found []driver.Record
	prefix := strings.ToLower(strings.TrimSpace(name))
	err := c.Open()
	switch {
	case err != nil || !idForm.MatchString(prefix):
	case prefix == "last":
		var latest []listed
		if latest, _, err = c.listWhere(driver.Filter{Limit: 1}, func(r *listed) (bool, error) { return r.Parent == "" || r.Called, nil }); latest != nil {
			found = []driver.Record{latest[0].Record}
		}
	default:
		if record, err := c.describe(prefix); !notFound(err) {
			return record, err
		}
		err = c.scan(" AND WorkflowId STARTS_WITH '"+prefix+"'", func(r listed, _ time.Time) bool {
			found = append(found, r.Record)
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
	shown := false
	for end := time.Now().Add(2 * time.Second); !shown && time.Now().Before(end); {
		if c.scan(" AND WorkflowId = '"+result.Run+"'", func(r listed, _ time.Time) bool {
			shown = r.Status == result.Status
			return !shown
		}) != nil {
			return
		} else if !shown {
			time.Sleep(10 * time.Millisecond)
		}
	}
}
