package local

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

const (
	pollInterval = 100 * time.Millisecond // How often an owner looks for other processes' directions and signals.
	patience     = 10 * time.Second       // How long those wait for it.

	runsPerPoll = 2000 // For each so many, an owner waits an interval more, so that looking takes a bounded share of its time.
)

// forward hands directions to a run's live owner. It reports false if the owner lets go of the run
// without having taken them.
func (l *Driver) forward(ctx context.Context, record journal.Row, d driver.Directions) (delivered bool, err error) {
	result, secrets, err := l.current(record.ID)
	if err != nil {
		return false, err
	}
	d.Reason = secrets.Text(d.Reason)
	facts, err := d.Facts(result, "process "+record.Process())
	if err != nil {
		return false, driver.Refuse(record.ID, secrets.Error(err))
	}
	for _, fact := range facts {
		if decided, ok := fact.(*planexec.Decided); ok {
			if err := l.revealDefaults(record.ID, d, decided, secrets); err != nil {
				return false, driver.Refuse(record.ID, secrets.Error(err))
			}
		}
		taken, err := l.deliver(ctx, record, fact, secrets)
		if err != nil {
			return false, err
		}
		if result, _, err = l.current(record.ID); err != nil {
			return false, err
		}
		if ok, err := followed(result, fact, taken, secrets); !ok || err != nil {
			return false, err
		}
	}
	return true, nil
}

// current returns how a run stands, and those of its secrets that this process has. Directions pass
// through the journal, so the secrets have to be kept out of them.
func (l *Driver) current(id string) (*plan.Result, *secret.Set, error) {
	secrets := new(secret.Set)
	result, err := driver.Result(l, id, replay.Masking(new(planexec.Machine), secrets))
	return result, secrets, err
}

// maskedResult is current for a caller that shows the result.
func (l *Driver) maskedResult(id string) (*plan.Result, error) {
	result, secrets, err := l.current(id)
	return secret.Mask(secrets, result), err
}

// followed reports whether the run has followed the fact. Somebody else may have been first.
func followed(result *plan.Result, fact planexec.Fact, taken bool, secrets *secret.Set) (bool, error) {
	decided, ok := fact.(*planexec.Decided)
	if !ok {
		return taken || result.Status == plan.Cancelled, nil
	}
	i := slices.IndexFunc(result.Approvals, func(a plan.Approval) bool { return a.ID == decided.Request })
	switch {
	case i >= 0 && result.Approvals[i].Approved != decided.Approved:
		return false, driver.Refuse(result.Run, fmt.Errorf("%s was first, and decided otherwise", result.Approvals[i].By))
	case i >= 0 && !sameReply(secret.Mask(secrets, result.Approvals[i].Reply), secret.Mask(secrets, decided)):
		return false, driver.Refuse(result.Run, fmt.Errorf("%s was first, and replied with other values", result.Approvals[i].By))
	case i >= 0:
		return true, nil
	case taken:
		return false, driver.Refuse(result.Run, errors.New("the request has been withdrawn"))
	}
	return false, nil
}

// sameReply reports whether the run has the values that were given. One that holds a secret which
// this process lacks cannot be compared, and counts as the same if the same person has given it.
func sameReply(recorded *plan.Reply, given *planexec.Decided) bool {
	return recorded == nil || maps.EqualFunc(recorded.Values, given.Values, func(a, b any) bool {
		return reflect.DeepEqual(a, b) || recorded.By == given.By && strings.Contains(value.Text(a), "[secret ")
	})
}

// deliver reports whether the owner has seen the fact, and has on disk whatever it made of it.
func (l *Driver) deliver(ctx context.Context, record journal.Row, fact planexec.Fact, secrets *secret.Set) (bool, error) {
	if run := l.live(record.ID); run != nil {
		if run.post(0, fact) {
			return true, run.log.Sync()
		}
		_, err := run.Wait(ctx)
		return false, err
	}
	id, err := l.journal.LeaveMessage(record.ID, fact, secrets)
	for deadline := time.Now().Add(patience); err == nil; time.Sleep(pollInterval / 10) {
		var left []journal.Message
		if left, err = l.journal.Messages(); err == nil && !slices.ContainsFunc(left, func(m journal.Message) bool { return m.ID == id }) {
			return true, nil
		}
		if now, failure := l.journal.Find(record.ID); failure != nil || !now.Live || ctx.Err() != nil {
			return false, errors.Join(failure, context.Cause(ctx), l.journal.RemoveMessage(id))
		}
		if time.Now().After(deadline) {
			err = fmt.Errorf("process %s owns run %s, and does not respond; it will find this when it does", record.Process(), record.ID)
		}
	}
	return false, err
}

// pollSoon has messages, signals and letters looked for for as long as there are runs. The caller holds mu.
func (l *Driver) pollSoon() {
	if !l.polling && !l.test.drills() && l.host.Active.Count() > 0 {
		l.polling = true
		time.AfterFunc(pollInterval*time.Duration(1+l.host.Active.Count()/runsPerPoll), l.poll)
	}
}

func (l *Driver) poll() {
	runs := l.running()
	l.pollSignals(runs)
	l.pollLetters()
	l.pollFamilies(runs)
	messages, _ := l.journal.Messages() // If the journal is failing, the runs' own writes say so.
	for _, m := range messages {
		if run := l.live(m.Run); run != nil && run.post(0, m.Fact) && run.log.Sync() == nil {
			_ = l.journal.RemoveMessage(m.ID) // If not, it is delivered again, to no effect.
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.polling = false
	l.pollSoon()
}
