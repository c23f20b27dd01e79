package temporal

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"go.temporal.io/sdk/client"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// service implements [driver.Service]. It only submits: the cluster does the rest.
type service struct {
	*cluster
	script string

	// It shares these with its siblings.
	marks  *journal.Journal
	probe  *probe
	census *census
}

func (c *cluster) Serve(options driver.ServiceOptions) (driver.Service, error) {
	if _, _, err := c.List(driver.Filter{Limit: 1, Status: plan.Waiting}); err != nil { // Better now than at the first firing.
		return nil, err
	}
	marks, err := journal.Open(c.host.StateDir)
	if err != nil {
		return nil, err
	}
	return (&service{cluster: c, marks: marks, probe: new(probe), census: new(census)}).Sibling(options)
}

func (s *service) Sibling(options driver.ServiceOptions) (driver.Service, error) {
	s.census.add(options.Script)
	return &service{cluster: s.cluster, script: options.Script, marks: s.marks, probe: s.probe, census: s.census}, nil
}

func (s *service) Unfinished() ([]string, error) {
	scripts := map[string]bool{}
	err := s.scan(" AND ExecutionStatus = 'Running'", func(r listed, _ time.Time) bool {
		if r.Ended.IsZero() || r.Resumable {
			scripts[r.Script] = true
		}
		return true
	})
	return slices.Sorted(maps.Keys(scripts)), err
}

func (s *service) Stop(context.Context) {
	s.leave()
	_ = s.marks.Close() // Each mark has had its commit.
}

// Trouble is always nil, since the runs are in no journal.
func (s *service) Trouble() error { return nil }

// probe is the latest check of the cluster's health.
type probe struct {
	sync.Mutex
	at  time.Time
	err error
}

// Ready asks the cluster at most once a second, since anybody may ask a server.
func (s *service) Ready() error {
	s.probe.Lock()
	defer s.probe.Unlock()
	if time.Since(s.probe.at) > time.Second {
		ctx, cancel := context.WithTimeout(s.attending, 2*time.Second)
		defer cancel()
		_, err := s.client.CheckHealth(ctx, nil)
		if s.probe.at, s.probe.err = time.Now(), nil; err != nil {
			s.probe.err = tool.Mark(s.explain(err), driver.ErrUnavailable)
		}
	}
	return s.probe.err
}

func (s *service) Resume(ctx context.Context, name string, d driver.Directions) error {
	record, err := s.Find(name)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, requestTimeout, tool.Mark(errors.New("no worker has taken it in time, though one may yet"), driver.ErrBusy))
	defer cancel()
	_, err = s.direct(ctx, record, d, true)
	return err
}

// workflowID returns the id that every server of the script gives to the same thing.
func (s *service) workflowID(kind, name string) string {
	return s.scopedID(kind, s.script+"\x00"+name)
}

// memoIfOpen reads a workflow's memo, and reports whether there is such a workflow going on.
func (c *cluster) memoIfOpen(id string, into any) (bool, error) {
	info, err := c.inspect(id)
	if notFound(err) || err == nil && !isOpen(info) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return true, readMemo(info.GetMemo(), into)
}

// open starts a workflow, unless one with the id is open.
func (c *cluster) open(kind, id string, memo, input any) error {
	return c.openOn(c.TaskQueue, kind, id, memo, input)
}

func (c *cluster) openOn(taskQueue, kind, id string, memo, input any) error {
	return c.request(func(ctx context.Context) error {
		_, err := c.client.ExecuteWorkflow(ctx, client.StartWorkflowOptions{
			ID: id, TaskQueue: taskQueue, Memo: map[string]any{memoKey: memo}, WorkflowExecutionErrorWhenAlreadyStarted: true,
		}, kind, input)
		return err
	})
}
