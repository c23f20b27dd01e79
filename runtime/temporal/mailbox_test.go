package temporal

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/mock"
	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/testsuite"
)

// testMailbox runs one on a clock that skips ahead, among runs that only note their offers.
type testMailbox struct {
	*testsuite.TestWorkflowEnvironment
	began  time.Time
	offers []string
	closed map[string]bool
}

func newTestMailbox() *testMailbox {
	m := &testMailbox{TestWorkflowEnvironment: newTestEnvironment(), closed: map[string]bool{}}
	m.began = m.Now()
	m.OnSignalExternalWorkflow(mock.Anything, mock.Anything, "", offerSignal, mock.Anything).Return(func(_, run, _, _ string, offers any) error {
		if m.closed[run] {
			return new(sdk.UnknownExternalWorkflowExecutionError)
		}
		m.offers = append(m.offers, fmt.Sprint(run, " ", offers.([]offer)[0].ID, " at ", m.Now().Sub(m.began).Round(time.Second)))
		return nil
	})
	return m
}

func (m *testMailbox) at(age time.Duration, l letter) {
	if l.Send != nil {
		l.Send.Sent = m.began.Add(age).UnixMicro()
	}
	m.RegisterDelayedCallback(func() { m.SignalWorkflow(letterSignal, l) }, age)
}

func joins(runs ...string) (l letter) {
	for _, run := range runs {
		l.Join = append(l.Join, &waiter{waiterID: waiterID{Run: run}})
	}
	return l
}

func leaves(run, took string) letter { return letter{Leave: []departure{{waiterID{Run: run}, took}}} }

func (m *testMailbox) want(t *testing.T, closesAt time.Duration, offers ...string) {
	t.Helper()
	m.ExecuteWorkflow(runMailbox, mailboxInput{Name: []byte(`"name"`)})
	must(t, m.GetWorkflowError())
	if !slices.Equal(m.offers, offers) {
		t.Errorf("the offers are %q, want %q", m.offers, offers)
	}
	if age := m.Now().Sub(m.began).Round(time.Second); age != closesAt {
		t.Errorf("it closes at %v, want %v", age, closesAt)
	}
}

func TestASignalIsKeptForSevenDays(t *testing.T) {
	m := newTestMailbox()
	m.at(0, letter{Send: &heldSignal{ID: "s"}})
	m.want(t, 7*24*time.Hour)
}

func TestASignalThatIsSentTwiceIsTakenOnce(t *testing.T) {
	m := newTestMailbox()
	m.at(0, joins("a", "b"))
	m.at(time.Second, letter{Send: &heldSignal{ID: "s"}})
	m.at(2*time.Second, letter{Send: &heldSignal{ID: "s"}})
	m.at(3*time.Second, leaves("a", "s"))
	m.at(4*time.Second, letter{Send: &heldSignal{ID: "s"}})
	m.at(time.Minute, leaves("b", ""))
	m.want(t, time.Minute, "a s at 1s")
}

func TestAnOfferMovesOnFromARunThatReturnsItOrIsTerminated(t *testing.T) {
	m := newTestMailbox()
	m.at(0, joins("loser", "terminated", "taker", "forgotten"))
	m.at(time.Second, letter{Send: &heldSignal{ID: "s"}})
	m.at(2*time.Second, leaves("loser", ""))
	m.RegisterDelayedCallback(func() { m.closed["terminated"], m.closed["forgotten"] = true, true }, 3*time.Second)
	m.at(13*time.Second, leaves("taker", "s"))
	m.want(t, 24*time.Hour, "loser s at 1s", "terminated s at 2s", "taker s at 12s")
}

func TestASignalGoesByWhenItWasSentAndNotByWhenItIsSeen(t *testing.T) {
	m := newTestMailbox()
	l := joins("a")
	l.Join[0].Expires = m.began.Add(time.Minute).UnixMicro()
	m.at(0, l)
	m.RegisterDelayedCallback(func() {
		m.SignalWorkflow(letterSignal, letter{Send: &heldSignal{ID: "late", Sent: l.Join[0].Expires + 1}})
		m.SignalWorkflow(letterSignal, letter{Send: &heldSignal{ID: "timely", Sent: l.Join[0].Expires}})
	}, time.Hour)
	m.at(time.Hour+time.Second, leaves("a", "timely"))
	m.want(t, 7*24*time.Hour+time.Minute, "a timely at 1h0m0s")
}

func TestAMailboxSaysThatItIsFullOnlyWhenItIs(t *testing.T) {
	m := &mailbox{byID: map[waiterID]*waiter{}}
	for waiters, want := range map[int]standing{mostWaiters - 1: "", mostWaiters: full} {
		m.Waiters = make([]*waiter, waiters)
		if standings, _ := m.standings([]waiterID{{"new", 1}}); standings[1] != want {
			t.Errorf("with %d waiters it says %q, want %q", waiters, standings[1], want)
		}
	}
}
