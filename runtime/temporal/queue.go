package temporal

import (
	"cmp"
	"context"
	"sync"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/history/v1"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/plan"
)

// A service drives nothing, so it is its own [driver.Queue]. A command's has no marks.

func (s *service) Queue() driver.Queue { return s }

// QueueOf implements [driver.Queues].
func (c *cluster) QueueOf(script string) driver.Queue { return &service{cluster: c, script: script} }

// readMarks reads what a server has noted in the state folder, if one has.
func (s *service) readMarks(read func(*journal.Journal) error) error {
	if s.marks != nil {
		return read(s.marks)
	} else if journal.Absent(s.host.StateDir) {
		return nil
	}
	marks, err := journal.Open(s.host.StateDir)
	if err != nil {
		return err
	}
	return cmp.Or(read(marks), marks.Close())
}

func (s *service) NoteTerms(t driver.Terms) error { return s.marks.NoteTerms(s.script, t) }

func (s *service) Terms() (t driver.Terms, err error) {
	err = s.readMarks(func(marks *journal.Journal) (err error) {
		t, err = marks.Terms(s.script)
		return err
	})
	return t, err
}

// Attended reports whether a worker has asked for work lately.
func (s *service) Attended() (polled bool, err error) {
	err = s.request(func(ctx context.Context) error {
		reply, err := s.client.DescribeTaskQueue(ctx, s.TaskQueue, enums.TASK_QUEUE_TYPE_WORKFLOW)
		polled = len(reply.GetPollers()) > 0
		return err
	})
	return polled, err
}

// Queued takes the greater of two counts, since a lane's waits for a worker, and a list lags.
func (s *service) Queued(trigger string) (listedAsQueued int, err error) {
	var lane laneMemo
	if open, err := s.memoIfOpen(s.workflowID(laneWorkflow, trigger), &lane); !open || err != nil {
		return 0, err
	}
	err = s.scan(conditionOf(driver.Filter{Status: plan.Running}), func(r listed, _ time.Time) bool {
		if r.Script == s.script && r.Trigger == trigger && r.Queued {
			listedAsQueued++
		}
		return true
	})
	return max(lane.waiting(), listedAsQueued), err
}

// firedName keeps a schedule's times apart from those of other task queues that share the state folder.
func (s *service) firedName(trigger string) string { return s.TaskQueue + "\x00" + trigger }

// Fired looks at the runs that Temporal retains, and at the times that a server has noted in this state folder.
func (s *service) Fired(trigger string, in driver.Seconds) (times []int64, err error) {
	if err := s.readMarks(func(marks *journal.Journal) (err error) {
		times, err = marks.NotedTimes(s.script, s.firedName(trigger), in)
		return err
	}); err != nil {
		return nil, err
	}
	var runs []string
	if err := s.scan(conditionOf(driver.Filter{Since: in.EarliestStart()}), func(r listed, _ time.Time) bool {
		if r.Script == s.script && r.Trigger == trigger {
			runs = append(runs, r.ID)
		}
		return true
	}); err != nil {
		return nil, err
	}
	var mu sync.Mutex
	err = forEach(runs, func(run string) error {
		first, err := s.firstInput(run)
		if due, scheduled := driver.DueOf(first); scheduled && in.Has(due) {
			mu.Lock()
			defer mu.Unlock()
			times = append(times, due)
		}
		return err
	})
	return times, err
}

// firstInput returns none for a run that is retained no more.
func (c *cluster) firstInput(run string) ([]byte, error) {
	var input carried
	var unreadable error
	err := c.eachEvent(run, "", func(e *history.HistoryEvent) bool {
		unreadable = dataConverter.FromPayloads(e.GetWorkflowExecutionStartedEventAttributes().GetInput(), &input)
		return false
	})
	if notFound(err) {
		return nil, nil
	}
	return input.Started, cmp.Or(err, unreadable)
}
