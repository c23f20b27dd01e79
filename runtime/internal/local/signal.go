package local

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// Signal implements [driver.Signals].
func (l *Driver) Signal(_ context.Context, s driver.Signal, secrets *secret.Set) (driver.Sent, error) {
	j, err := l.Journal()
	if err != nil {
		return driver.Sent{}, err
	}
	return j.Signal(s, secrets)
}

// Signals implements [driver.Signals].
func (l *Driver) Signals(context.Context) ([]driver.KeptSignal, []driver.Waiter, error) {
	j, err := l.journalIfAny()
	if j == nil {
		return nil, nil, err
	}
	kept, err := j.KeptSignals()
	if err != nil {
		return nil, nil, err
	}
	waiters, err := j.Waiters()
	return kept, waiters, err
}

// DropSignals implements [driver.Signals].
func (l *Driver) DropSignals(_ context.Context, name string) (int, error) {
	j, err := l.journalIfAny()
	if j == nil {
		return 0, err
	}
	return j.DropSignals(name)
}

// markDelivered marks those of a run's waits whose signal has come.
func (l *Driver) markDelivered(id string, waits []plan.Wait) error {
	signalled, err := l.journal.WaitersWithSignals(id)
	for i, w := range waits {
		waits[i].Delivered = w.Kind == plan.WaitSignal && signalled[driver.Waiter{Step: w.Step, Item: w.Item}]
	}
	return err
}

// journalIfAny is Journal, but makes no state folder.
func (l *Driver) journalIfAny() (*journal.Journal, error) {
	if journal.Absent(l.host.StateDir) {
		return nil, nil
	}
	return l.Journal()
}

// signalled is told of a run that this process has assigned a signal to.
func (l *Driver) signalled(id string) {
	if run := l.live(id); run != nil {
		go run.takeSignals()
	} else {
		l.nudgeServices()
	}
}

// pollSignals finds the signals that other processes have assigned to this one's runs.
func (l *Driver) pollSignals(runs []*Run) {
	var listening []string
	for _, run := range runs {
		if run.log.Listening() {
			listening = append(listening, run.id)
		}
	}
	if listening == nil {
		return
	}
	signalled, _ := l.journal.Signalled(listening) // If that fails, the next look finds them.
	for _, id := range signalled {
		l.signalled(id)
	}
}

// takeSignals gives the machine those that have been assigned to the run. It ignores one that it has had.
func (r *Run) takeSignals() {
	signals, _ := r.log.Signals(r.program.Secrets) // If that fails, they stay assigned.
	for _, s := range signals {
		r.post(s.Effect, &s.Signalled)
	}
}
