package temporal

import (
	"time"

	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
)

// A run whose workflow is terminated cannot leave, so a mailbox finds that out by sending it offers:
// ever less often while one is unanswered, and otherwise an empty one each day.
const shortestReminder, longestReminder = 10 * time.Second, 24 * time.Hour

// Temporal allows 2,000 signals on their way, and 4 MiB for all that a workflow task sends.
const mostSending, mostSendingBytes = 200, 1 << 20

func (m *mailbox) sendOffers() {
	for _, w := range m.Waiters {
		if !m.maySend() {
			return
		} else if w.Remind > m.now() {
			continue
		}
		o := offer{Mailbox: workflow.GetInfo(m.ctx).WorkflowExecution.ID, Effect: w.Effect}
		if s := m.signal(w.Offered); s != nil {
			o.ID, o.Value, o.Sent = s.ID, s.Value, s.Sent
		}
		w.Remind, w.Pause = m.now()+w.Pause, min(2*w.Pause, longestReminder.Microseconds())
		m.send(w.Run, offerSignal, o, len(o.Value), func(err error) {
			if is[*sdk.UnknownExternalWorkflowExecutionError](err) {
				m.closed = append(m.closed, w.waiterID)
			}
		})
	}
}

// sendReceipts gives those of keyed signals to the workflows that keep them for longer.
func (m *mailbox) sendReceipts() {
	for _, r := range m.Receipts {
		if r.Forget == 0 && !r.sending && m.maySend() {
			r.sending = true
			m.send(r.ID, receiptSignal, r, 0, func(error) { r.Forget = m.after(keepReceiptsFor) })
		}
	}
}

// maySend is false while the mailbox is to continue as new, which it cannot with a signal on its way.
func (m *mailbox) maySend() bool {
	return m.sending == 0 || m.sending < mostSending && m.sendingBytes < mostSendingBytes && !workflow.GetInfo(m.ctx).GetContinueAsNewSuggested()
}

func (m *mailbox) send(to, signal string, content any, size int, then func(error)) {
	m.sending, m.sendingBytes = m.sending+1, m.sendingBytes+size
	sent := workflow.SignalExternalWorkflow(m.ctx, to, "", signal, content)
	workflow.Go(m.ctx, func(ctx workflow.Context) {
		then(sent.Get(ctx, nil))
		m.sending, m.sendingBytes, m.changed = m.sending-1, m.sendingBytes-size, true
	})
}

// setAlarm sees to a timer for the next thing that is due. Offers that are overdue wait for those on their way.
func (m *mailbox) setAlarm() {
	first := m.alarm
	note := func(at int64) {
		if at > m.now() && (first == 0 || at < first) {
			first = at
		}
	}
	for _, s := range m.Signals {
		note(s.expires())
	}
	for _, w := range m.Waiters {
		note(w.Remind)
	}
	if len(m.Receipts) > 0 {
		note(m.Receipts[len(m.Receipts)-1].Forget)
	}
	if first == m.alarm {
		return
	}
	m.alarm = first
	timer := workflow.NewTimer(m.ctx, time.Duration(first-m.now())*time.Microsecond)
	workflow.Go(m.ctx, func(ctx workflow.Context) {
		if _ = timer.Get(ctx, nil); m.alarm == first {
			m.alarm, m.changed = 0, true
		}
	})
}
