package local

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
)

// handoverAgain is the time before another try at a handover that the journal has failed on.
const handoverAgain = time.Second

// attempt is a service's work on one handover.
type attempt struct {
	stopWaiting context.CancelFunc // It ends the wait for a slot.
	done        chan struct{}
}

// watchHandovers acts on the directions that commands leave for the servers of its scripts.
func (s *server) watchHandovers(ctx context.Context) {
	var working sync.WaitGroup
	defer working.Wait()
	attempts := map[int64]attempt{}
	for sleep(ctx, pollInterval) {
		open, err := s.local.journal.OpenHandovers(s.scripts.has)
		if err != nil {
			continue // The dispatcher reports a journal that cannot be read.
		}
		maps.DeleteFunc(attempts, func(id int64, a attempt) bool {
			if _, still := slices.BinarySearch(open, id); !still {
				a.stopWaiting()
			}
			select {
			case <-a.done:
				return true
			default:
				return false
			}
		})
		for _, id := range open {
			if _, begun := attempts[id]; begun {
				continue
			}
			waiting, stopWaiting := context.WithCancel(ctx)
			a := attempt{stopWaiting, make(chan struct{})}
			attempts[id] = a
			working.Go(func() {
				defer close(a.done)
				defer stopWaiting()
				if s.takeHandover(ctx, waiting, id) != nil {
					sleep(ctx, handoverAgain)
				}
			})
		}
	}
}

// takeHandover applies a handover, unless another server is first. It waits for a slot before it
// takes it, so that a server with room can.
func (s *server) takeHandover(ctx, waiting context.Context, id int64) error {
	j := s.local.journal
	h, err := j.Handover(id)
	if err != nil {
		return err
	}
	record, err := j.Find(h.Run)
	if err != nil {
		return err
	}
	t := &serving{byService: true, conditional: true, handover: h}
	if needsSlot(record, h.Directions) && !s.takeFreeSlot(t) {
		if err := j.DelayHandover(id); err != nil || !s.awaitSlot(waiting, t) {
			return err
		}
	}
	if behind, err := s.local.isBehind(h); behind || err != nil {
		t.release()
		return err // The next look finds it again.
	}
	if taken, err := j.TakeHandover(id); !taken {
		t.release()
		return err
	}
	outcome, err := s.applyHandover(ctx, h, t)
	if outcome == journal.Applied {
		return nil
	}
	message := ""
	if err != nil {
		message = err.Error()
	}
	// The command waits for this, and no other server can give it.
	for j.SettleHandover(id, outcome, message) != nil && sleep(ctx, handoverAgain) {
	}
	if outcome == "" {
		return err
	}
	return nil
}

// applyHandover gives no outcome if the handover is to be tried again, as when the server is stopping.
func (s *server) applyHandover(ctx context.Context, h journal.Handover, t *serving) (journal.Outcome, error) {
	run, err := s.resume(ctx, h.Run, h.Directions, t)
	if run != nil {
		if err = run.log.Confirm(); err == nil {
			return journal.Applied, nil
		}
	} else if err == nil {
		return journal.Forwarded, nil
	}
	return outcomeOf(ctx, err), err
}

// refuseIfOutdated keeps a resume that has waited from repeating what somebody else has tried since.
// An answer names its question, and a cancel holds however far the run has got.
func (l *Driver) refuseIfOutdated(record journal.Row, h journal.Handover) error {
	if d := h.Directions; h.ID == 0 || d.Answers() || d.Cancel {
		return nil
	}
	parts, err := l.journal.Parts(record)
	if err == nil && parts != h.Part {
		return driver.Refuse(h.Run, errors.New("somebody else was first, and has carried it on"))
	}
	return err
}

func outcomeOf(ctx context.Context, err error) journal.Outcome {
	switch {
	case ctx.Err() != nil || errors.Is(err, driver.ErrBusy) || errors.Is(err, driver.ErrUnavailable):
		return ""
	case errors.Is(err, driver.ErrRefused):
		return journal.Refused
	}
	return journal.Failed
}

// sleep reports whether the time has passed before the end of ctx.
func sleep(ctx context.Context, span time.Duration) bool {
	select {
	case <-time.After(span):
		return true
	case <-ctx.Done():
		return false
	}
}
