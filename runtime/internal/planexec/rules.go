package planexec

import (
	"fmt"

	"github.com/nexus/nexus/runtime/plan"
)

// Rules is a version of the machine's decisions. A run keeps the one that it started under, since
// its stored inputs mean what those decisions make of them.
type Rules int

// Each version after the first has a name for each decision that it changed.
const (
	firstRules           Rules = 1
	keysByPlace          Rules = 2 // An idempotency key follows from its step and item, not from the order of starting.
	expiriesByTime       Rules = 2 // At a resume, overdue questions expire in the order of their deadlines, not of asking.
	undoIsNotOptional    Rules = 2 // An optional model step fails the run if one of its calls cannot be undone.
	undoOutlastsReload   Rules = 2 // A reload does not save a run in which a compensation has failed.
	settledStaysSo       Rules = 2 // A step that one resume has carried, and not come to, is carried by the next.
	callsForAttention    Rules = 2 // It publishes run.attention.
	cancelKeepsEnd       Rules = 2 // A failed run that is cancelled keeps the time of its end.
	callsNameStepAttempt Rules = 2 // A model's call says in which attempt of its step it is made.
	openingIsFixed       Rules = 2 // A conversation's requests all begin alike, so a skill that it loads is a turn of it.

	// Latest is the version of new runs.
	Latest Rules = 2
)

// follows reports whether the run is under the rules that brought a change.
func (m *Machine) follows(change Rules) bool { return max(m.Rules, firstRules) >= change }

// TooNew is the error of a run whose rules this machine does not know.
type TooNew struct{ Rules Rules }

func (e *TooNew) Error() string {
	return fmt.Sprintf("it follows version %d of the rules, which is newer than this nexus knows (%d), and has been left as it is; upgrade nexus", e.Rules, Latest)
}

// CheckRules returns a [*TooNew] unless the machine knows the rules.
func CheckRules(r Rules) error {
	if r > Latest {
		return &TooNew{r}
	}
	return nil
}

// Keywords is the text that the machine acts on when it meets it in a run's data or settings.
var Keywords = []string{"false", plan.Item, synthesisAlways, synthesisNever}
