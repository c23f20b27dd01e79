package runtime

import (
	goruntime "runtime"
	"sync"
	"time"
	"weak"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// retelling is the one replay of a run that all its trails share, with the events so far.
type retelling struct {
	driver driver.Driver
	record driver.Record

	mu      sync.Mutex
	machine *planexec.Machine
	secrets secret.Set
	teller  perform.Teller
	follow  func(replay.Visit) error // Nil until the replay begins.
	told    int                      // How many of the events the replay has got to.
	events  []retold
	passed  map[string]bool // The questions that the handlers have left open, some of which may have been closed since.
}

// retold is an event whose fields have yet to be made.
type retold struct {
	*planexec.Emit
	at time.Time
}

// advance reads what has been recorded since, and returns how many events there are and the status after them.
func (r *retelling) advance() (events int, _ plan.Status, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.follow == nil {
		r.machine, r.teller = new(planexec.Machine), perform.Teller{}
		r.follow = r.driver.Follow(r.record, replay.Masking(r.machine, &r.secrets))
		r.told, r.passed = 0, map[string]bool{}
	}
	err = r.follow(func(in planexec.Input, effects []planexec.Effect) {
		if left, ok := in.Fact.(*planexec.Unanswered); ok {
			r.passed[left.Request] = true
		}
		for _, e := range r.teller.Tell(in, effects) {
			if e.Name == bus.RunAttention {
				continue // It only repeats a question or an end, for a handler that pages.
			}
			if r.told++; r.told > len(r.events) {
				r.events = append(r.events, retold{e, in.At})
			}
		}
	})
	if err != nil {
		r.follow = nil // The next trail starts again, and so meets the error too if it lasts.
	}
	if err != nil || !r.machine.Resting() && !r.isSatThrough() {
		return len(r.events), plan.Running, err
	}
	return len(r.events), r.machine.Status(), nil
}

// isSatThrough reports whether the run only waits in a command's foreground, where its turn does not end.
func (r *retelling) isSatThrough() bool {
	if _, local := r.driver.(driver.Shared); !local || r.machine.NeedsDriver() {
		return false
	}
	now, err := r.driver.Find(r.record.ID)
	return err == nil && !now.Served && now.Asleep && (now.Alarm.IsZero() || now.Alarm.After(time.Now())) // A signal makes it due.
}

func (r *retelling) leftOpen() (open []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.passed) == 0 {
		return nil
	}
	still := map[string]bool{}
	for _, w := range r.machine.Result().Waiting {
		if r.passed[w.ID] {
			open, still[w.ID] = append(open, w.ID), true
		}
	}
	r.passed = still
	return open
}

func (r *retelling) event(index int) *bus.Event {
	r.mu.Lock()
	defer r.mu.Unlock()
	event := perform.Masked(&r.secrets, r.events[index].Emit)
	event.Resolve()
	event.Time, event.Run = r.events[index].at, r.record.ID
	return event
}

// retellings has each run's retelling for as long as a trail uses it.
type retellings struct {
	mu    sync.Mutex
	byRun map[string]weak.Pointer[retelling]
}

func (rs *retellings) of(d driver.Driver, record driver.Record) *retelling {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r := rs.byRun[record.ID].Value(); r != nil && r.record.Started.Equal(record.Started) {
		return r
	}
	if rs.byRun == nil {
		rs.byRun = map[string]weak.Pointer[retelling]{}
	}
	r := &retelling{driver: d, record: record}
	rs.byRun[record.ID] = weak.Make(r)
	goruntime.AddCleanup(r, rs.forget, record.ID)
	return r
}

func (rs *retellings) forget(run string) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if rs.byRun[run].Value() == nil {
		delete(rs.byRun, run)
	}
}
