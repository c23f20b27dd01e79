package temporal

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/mock"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/testsuite"

	"github.com/nexus/nexus/runtime/internal/locks"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// testLock runs the lock x on a clock that skips ahead, among runs that only note their news.
type testLock struct {
	*testsuite.TestWorkflowEnvironment
	input    packedLock
	began    time.Time
	notes    []string
	closed   map[string]bool
	verdicts []verdicts // Of its searches, in order.
}

func newTestLock() *testLock {
	l := &testLock{TestWorkflowEnvironment: newTestEnvironment(), closed: map[string]bool{}}
	l.SetStartWorkflowOptions(client.StartWorkflowOptions{ID: "x"})
	l.began = l.Now()
	l.RegisterActivityWithOptions(func(context.Context, []string) (map[string]bool, error) { return l.closed, nil }, activity.RegisterOptions{Name: closedRunsActivity})
	l.RegisterActivityWithOptions(func(_ context.Context, s lockSearch) (found verdicts, _ error) {
		l.notes = append(l.notes, fmt.Sprint("search ", s.Tickets))
		found, l.verdicts = l.verdicts[0], l.verdicts[1:]
		return found, nil
	}, activity.RegisterOptions{Name: searchActivity})
	l.OnSignalExternalWorkflow(mock.Anything, mock.Anything, "", lettersSignal, mock.Anything).Return(func(_, run, _, _ string, p any) error {
		if l.closed[run] {
			return new(sdk.UnknownExternalWorkflowExecutionError)
		}
		for _, encoded := range p.(parcel).Letters {
			var letter planexec.Letter
			_ = json.Unmarshal(encoded, &letter) // Without news, the next line fails.
			l.notes = append(l.notes, fmt.Sprint(run, " ", letter.Lock.State, only(letter.Lock.Error != "", ": "), letter.Lock.Error, " at ", l.Now().Sub(l.began).Round(time.Second)))
		}
		return nil
	})
	return l
}

func (l *testLock) at(age time.Duration, ops ...lockOp) {
	l.RegisterDelayedCallback(func() { l.SignalWorkflow(lockSignal, ops) }, age)
}

func asks(family string) lockOp {
	r := holdOf(family, "x")
	return lockOp{Acquire: &r, Alone: len(r.Within) == 1}
}

func releases(run string) lockOp { return lockOp{Release: run + "-x"} }

func (l *testLock) want(t *testing.T, closesAt time.Duration, notes ...string) {
	t.Helper()
	l.ExecuteWorkflow(runLock, l.input)
	must(t, l.GetWorkflowError())
	if !slices.Equal(l.notes, notes) {
		t.Errorf("got %q, want %q", l.notes, notes)
	}
	if age := l.Now().Sub(l.began).Round(time.Second); age != closesAt {
		t.Errorf("it closes at %v, want %v", age, closesAt)
	}
}

func TestARequestThatIsSentTwiceKeepsItsPlace(t *testing.T) {
	l := newTestLock()
	l.at(0, asks("a"))
	l.at(time.Second, asks("b"))
	l.at(2*time.Second, asks("c"), asks("b"), asks("a"))
	l.at(3*time.Second, releases("a"))
	l.at(4*time.Second, releases("a"), releases("c"), releases("b"))
	l.want(t, 4*time.Second, "a granted at 0s", "b queued at 1s", "c queued at 2s", "b granted at 3s")
}

func TestALockGetsOverTerminatedRuns(t *testing.T) {
	l := newTestLock()
	l.at(0, asks("holder"))
	l.at(time.Second, asks("waiter"))
	l.at(2*time.Second, asks("last"))
	l.RegisterDelayedCallback(func() { l.closed["holder"], l.closed["waiter"] = true, true }, 3*time.Second)
	l.RegisterDelayedCallback(func() { l.closed["last"] = true }, time.Hour)
	l.want(t, 24*time.Hour+16*time.Second, "holder granted at 0s", "waiter queued at 1s", "last queued at 2s", "last granted at 6s")
}

func TestARequestIsQueuedOnlyOnceItsSearchHasDecided(t *testing.T) {
	l := newTestLock()
	l.verdicts = []verdicts{{"c-x": "deadlock"}, {"b-x": ""}}
	l.at(0, asks("a"))
	l.at(time.Second, asks("p/b"), asks("p/c"))
	l.at(2*time.Second, releases("b"), releases("a"))
	l.ExecuteWorkflow(runLock, l.input)
	// A search and the news of the one before it go on side by side.
	slices.Sort(l.notes)
	if want := []string{"a granted at 0s", "b queued at 1s", "c refused: deadlock at 1s", "search [b-x c-x]", "search [b-x]"}; !slices.Equal(l.notes, want) {
		t.Errorf("got %q, want %q", l.notes, want)
	}
}

func TestAWaiterWhoseLenderGoesIsSearchedAgain(t *testing.T) {
	l := newTestLock()
	l.verdicts = []verdicts{{"c-x": ""}, {"c-x": "deadlock"}}
	l.at(0, asks("a"))
	l.at(time.Second, asks("p"))
	l.at(2*time.Second, asks("p/c"))
	l.at(3*time.Second, releases("p"))
	l.at(4*time.Second, releases("a"))
	l.want(t, 4*time.Second, "a granted at 0s", "p queued at 1s", "search [c-x]", "c queued at 2s", "search [c-x]", "c refused: deadlock at 3s")
}

func TestAFullLockFitsANewHistoryAndRefusesMore(t *testing.T) {
	var full lockContents
	l, id := newTestLock(), func() string { return strings.ToLower(rand.Text()[:12]) }
	for i := range mostWaiters {
		r := holdOf(id()+"/"+id(), "x")
		r.Step, r.Since = "deploy", time.Now().UnixMicro()
		full.Table.Put(locks.Entry{LockRequest: r, Label: "host/web1", Turn: int64(i + 1), Granted: i == 0})
	}
	if l.input.Contents = packJSON(full); sizeOf(l.input) > maxPayload/2 {
		t.Errorf("it takes %d bytes", sizeOf(l.input))
	}
	l.at(0, asks("last"))
	l.at(time.Second, asks("more"))
	l.RegisterDelayedCallback(func() {
		for _, e := range full.Table.Entries() {
			l.closed[e.Run] = true
		}
		l.closed["last"] = true
	}, 2*time.Second)
	l.want(t, 5*time.Second, "last queued at 0s", `more refused: 10000 steps wait for the lock "x" already, which is the limit on Temporal at 1s`)
}
