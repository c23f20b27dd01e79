package temporal

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nexus/nexus/runtime/internal/locks"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// holdOf returns a run's request. A child is given as PARENT/CHILD.
func holdOf(family, name string) planexec.LockRequest {
	within := strings.Split(family, "/")
	run := within[len(within)-1]
	return planexec.LockRequest{Ticket: run + "-" + name, Name: name, Slots: 1, Owner: run, Within: within, Run: run}
}

// testLocks is a [lockSource] whose runs have whatever the locks say, unless they have been terminated.
type testLocks struct {
	sync.Mutex
	locks      map[string]*lockContents
	terminated string
	clock      int64
	reads      []string
	afterRead  func(lock string)
}

func newTestLocks(requests ...string) *testLocks {
	w := &testLocks{locks: map[string]*lockContents{}, afterRead: func(string) {}}
	for _, r := range requests {
		w.ask(r)
	}
	return w
}

// ask takes "RUN LOCK", with a ? at its end if the request has yet to be searched.
func (w *testLocks) ask(text string) {
	text, unsearched := strings.CutSuffix(text, "?")
	family, name, _ := strings.Cut(text, " ")
	if w.locks[name] == nil {
		w.locks[name] = new(lockContents)
	}
	r, l := holdOf(family, name), w.locks[name]
	w.clock++
	r.Since = w.clock
	if locks.Acquire(&l.Table, r, "", 0); unsearched {
		l.Unsearched = append(l.Unsearched, r.Ticket)
	}
}

func (w *testLocks) locksOf(run string) (ids []string, _ error) {
	w.Lock()
	defer w.Unlock()
	for id, l := range w.locks {
		if len(l.Table.Owned(run)) > 0 && run != w.terminated {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

func (w *testLocks) contents(lock string) (copied lockContents, _ error) {
	w.Lock()
	defer w.Unlock()
	defer w.afterRead(lock)
	w.reads = append(w.reads, lock)
	err := unpackJSON(packJSON(w.locks[lock]), &copied)
	return copied, err
}

// want searches a lock's one unsearched request, and checks that it is "refused", "queued" or "undecided".
func (w *testLocks) want(t *testing.T, lock, want string) {
	t.Helper()
	e, _ := w.locks[lock].Table.Get(w.locks[lock].Unsearched[0])
	found, err := findDeadlocks(w, lockSearch{Lock: lock, Tickets: []string{e.Ticket}, Owners: e.Within}, 0)
	must(t, err)
	got := "undecided"
	if deadlock, decided := found[e.Ticket]; decided {
		got = map[bool]string{true: "queued", false: "refused"}[deadlock == ""]
	}
	if got != want {
		t.Errorf("%s is %s, want %s: %v", e.Ticket, got, want, found)
	}
}

func TestOnlyTheNewestOfACircleIsRefused(t *testing.T) {
	w := newTestLocks("a x", "b y", "c z", "a y?", "b z?", "c x?")
	w.want(t, "y", "undecided")
	w.want(t, "z", "undecided")
	w.want(t, "x", "refused")
	locks.Refuse(&w.locks["x"].Table, "c-x", "deadlock", 0)
	w.want(t, "y", "queued")
	w.want(t, "z", "queued")
}

func TestARequestThatComesLateIsRefusedThoughItIsOlder(t *testing.T) {
	newTestLocks("a x", "b y", "a y?", "b x").want(t, "y", "refused")
}

func TestACircleIsFoundThroughChildren(t *testing.T) {
	newTestLocks("a x", "b y", "a/c y", "b/d x?").want(t, "x", "refused")
}

func TestATerminatedRunClosesNoCircle(t *testing.T) {
	w := newTestLocks("a x", "b y", "a/c y", "b x?")
	w.terminated = "c"
	w.want(t, "x", "queued")
}

func TestACircleThatEndsWhileItIsReadRefusesNobody(t *testing.T) {
	w := newTestLocks("a x", "b y", "c z", "b x", "c y", "a z?")
	w.afterRead = func(lock string) {
		if lock == "y" {
			locks.Release(&w.locks["x"].Table, "b-x", 0)
		}
	}
	w.want(t, "z", "undecided")
	w.want(t, "z", "queued")
}

func TestASearchReadsOnlyTheLocksThatItComesTo(t *testing.T) {
	for want, requests := range map[string][]string{
		"":    {"a x", "a y", "b y", "p/c x?"},
		"x z": {"a x", "a y", "b y", "p z", "p/c x?"},
	} {
		w := newTestLocks(requests...)
		w.want(t, "x", "queued")
		if slices.Sort(w.reads); strings.Join(w.reads, " ") != want {
			t.Errorf("of %v it reads %v, want %q", slices.Sorted(maps.Keys(w.locks)), w.reads, want)
		}
	}
}
