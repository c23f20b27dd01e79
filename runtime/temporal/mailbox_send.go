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
const mostSending, mostSendingBytes = 50, 512 << 10

// sendOffers sends each run its offers together, since signals to one workflow hold each other up.
func (m *mailbox) sendOffers() {
	var runs []string
	offers, size := map[string][]offer{}, 0
	for _, w := range m.Waiters {
		if !m.maySend(len(runs), size) {
			break
		} else if w.Remind > m.now() {
			continue
		}
		o := offer{Mailbox: workflow.GetInfo(m.ctx).WorkflowExecution.ID, Effect: w.Effect}
		if s := m.signal(w.Offered); s != nil {
			o.ID, o.Value, o.Sent = s.ID, s.Value, s.Sent
		}
		if offers[w.Run] == nil {
			runs = append(runs, w.Run)
		}
		offers[w.Run], size = append(offers[w.Run], o), size+sizeOf(o)
		w.Remind, w.Pause = m.now()+w.Pause, min(2*w.Pause, longestReminder.Microseconds())
	}
	for _, run := range runs {
		m.send(run, offerSignal, offers[run], func(err error) {
			if is[*sdk.UnknownExternalWorkflowExecutionError](err) {
				for _, o := range offers[run] {
					m.closed = append(m.closed, waiterID{run, o.Effect})
				}
			}
		})
	}
}

// sendReceipts gives those of keyed signals to the workflows that keep them for longer.
func (m *mailbox) sendReceipts() {
	for _, r := range m.Receipts {
		if r.Forget == 0 && !r.sending && m.maySend(0, 0) {
			r.sending = true
			m.send(r.ID, receiptSignal, r, func(error) { r.Forget = m.after(keepReceiptsFor) })
		}
	}
}

// maySend reports whether there is room for another signal, besides some that are about to be sent.
// To continue as new, the mailbox first lets those that are on their way arrive.
func (m *mailbox) maySend(signals, bytes int) bool {
	holding := m.sending > 0 && workflow.GetInfo(m.ctx).GetContinueAsNewSuggested()
	return !holding && m.sending+signals < mostSending && m.sendingBytes+bytes < mostSendingBytes
}

func (m *mailbox) send(to, signal string, content any, then func(error)) {
	size := sizeOf(content)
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
