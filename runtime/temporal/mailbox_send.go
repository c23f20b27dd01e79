package temporal

import (
	"time"

	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
)

// A run whose workflow is terminated cannot leave, so a mailbox finds that out by sending it offers:
// ever less often while one is unanswered, and otherwise an empty one each day.
const shortestReminder, longestReminder = 10 * time.Second, 24 * time.Hour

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

// setAlarm sees to a timer for the next thing that is due. Offers that are overdue wait for those on their way.
func (m *mailbox) setAlarm() {
	var first int64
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
	m.wakeAt(first)
}
