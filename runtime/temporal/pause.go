package temporal

import (
	"context"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// A trigger is paused while a workflow of this kind is open. Its memo says by whom, so neither
// pausing nor asking needs a worker.
const pauseWorkflow = "nexus.pause"

func runPause(ctx workflow.Context, _ string) error {
	return workflow.Await(ctx, func() bool { return false })
}

func (s *service) Pause(trigger string, p driver.Pause) error {
	if err := s.open(pauseWorkflow, s.workflowID(pauseWorkflow, trigger), p, trigger); !alreadyStarted(err) {
		return err
	}
	return nil
}

func (s *service) Unpause(trigger string) error {
	if err := s.request(func(ctx context.Context) error {
		return s.client.TerminateWorkflow(ctx, s.workflowID(pauseWorkflow, trigger), "", "the trigger is unpaused")
	}); !notFound(err) {
		return err
	}
	return nil
}

func (s *service) LatestPause(trigger string) (p driver.Pause, err error) {
	info, err := s.inspect(s.workflowID(pauseWorkflow, trigger))
	if notFound(err) {
		return p, nil
	} else if err != nil {
		return p, err
	}
	if err = readMemo(info.GetMemo(), &p); !isOpen(info) {
		p.Until = info.GetCloseTime().AsTime()
	}
	return p, err
}
