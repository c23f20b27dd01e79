package temporal

import (
	"context"
	"errors"
	"fmt"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// runKey stands for a signal's key, for as long as that is known. All that matters is its history:
// the digest of the signal, and then the receipt that the mailbox sends it.
func runKey(ctx workflow.Context, _ string) error {
	age := workflow.Now(ctx).Sub(workflow.GetInfo(ctx).WorkflowStartTime)
	err := workflow.Sleep(ctx, max(0, driver.KeepSignalsFor-age))
	workflow.GetSignalChannel(ctx, receiptSignal).ReceiveAsync(nil) // Or else the SDK warns of it.
	return err
}

// claimKey returns the receipt of an earlier signal with the key. If there is none, the signal is to be
// sent, even if the key is known: its first sender may have died, and the mailbox knows a repeat.
func (c *cluster) claimKey(id string, s driver.Signal) (r receipt, err error) {
	digest := hashOf(fmt.Appendf(nil, "%q %v %s", s.Name, s.All, value.Text([]any{s.Value})))
	if err = c.openOn(signalQueue(c.TaskQueue), keyWorkflow, id, nil, digest); !alreadyStarted(err) {
		return r, err
	}
	var first string
	err = c.request(func(ctx context.Context) error {
		for events := c.client.GetWorkflowHistory(ctx, id, "", false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); events.HasNext(); {
			event, err := events.Next()
			if started := event.GetWorkflowExecutionStartedEventAttributes(); started != nil {
				err = dataConverter.FromPayloads(started.GetInput(), &first)
			} else if signalled := event.GetWorkflowExecutionSignaledEventAttributes(); signalled != nil {
				return dataConverter.FromPayloads(signalled.GetInput(), &r)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && first != digest {
		err = tool.Mark(errors.New("the key has been used for another signal"), driver.ErrRefused)
	}
	return r, err
}
