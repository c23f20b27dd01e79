package temporal

import (
	"time"

	"github.com/go-json-experiment/json"
	"go.temporal.io/sdk/workflow"
)

// Temporal allows 2,000 signals on their way, and 4 MiB for all that a workflow task sends.
const mostSending, mostSendingBytes = 50, 512 << 10

// sender is what the workflows of a mailbox and of a lock do alike: they signal others within
// Temporal's limits, wake when something is due, and continue as new when no signal is on its way.
type sender struct {
	ctx                   workflow.Context
	sending, sendingBytes int
	alarm                 int64 // The time of its earliest timer, or zero.
	changed               bool
}

func (s *sender) now() int64                  { return workflow.Now(s.ctx).UnixMicro() }
func (s *sender) after(d time.Duration) int64 { return s.now() + d.Microseconds() }

// maySend reports whether there is room for another signal, besides some that are about to be sent.
// To continue as new, the workflow first lets those that are on their way arrive.
func (s *sender) maySend(signals, bytes int) bool {
	holding := s.sending > 0 && workflow.GetInfo(s.ctx).GetContinueAsNewSuggested()
	return !holding && s.sending+signals < mostSending && s.sendingBytes+bytes < mostSendingBytes
}

func (s *sender) send(to, signal string, content any, then func(error)) {
	size := sizeOf(content)
	s.sending, s.sendingBytes = s.sending+1, s.sendingBytes+size
	sent := workflow.SignalExternalWorkflow(s.ctx, to, "", signal, content)
	workflow.Go(s.ctx, func(ctx workflow.Context) {
		then(sent.Get(ctx, nil))
		s.sending, s.sendingBytes, s.changed = s.sending-1, s.sendingBytes-size, true
	})
}

// wakeAt sets a timer, unless the time has passed or an earlier one is set.
func (s *sender) wakeAt(at int64) {
	if at <= s.now() || s.alarm != 0 && s.alarm <= at {
		return
	}
	s.alarm = at
	timer := workflow.NewTimer(s.ctx, time.Duration(at-s.now())*time.Microsecond)
	workflow.Go(s.ctx, func(ctx workflow.Context) {
		if _ = timer.Get(ctx, nil); s.alarm == at {
			s.alarm, s.changed = 0, true
		}
	})
}

func (s *sender) mayContinue() bool {
	return s.sending == 0 && workflow.GetInfo(s.ctx).GetContinueAsNewSuggested()
}

// fits reports whether a new history can be given an input.
func (s *sender) fits(input any) (fits bool) {
	// Another version of Go might compress it to another size, on a replay.
	_ = workflow.SideEffect(s.ctx, func(workflow.Context) any { return sizeOf(input) <= maxPayload }).Get(&fits)
	return fits
}

func packJSON(contents any) []byte {
	data, _ := json.Marshal(contents) // It has all been decoded.
	return compress([]entry{{Line: data}})
}

// unpackJSON leaves into as it is if nothing was packed.
func unpackJSON(packed []byte, into any) error {
	data, err := decompress(packed)
	if err == nil && data != nil {
		err = json.Unmarshal(data, into)
	}
	return err
}
