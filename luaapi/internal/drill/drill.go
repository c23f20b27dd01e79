// Package drill searches for the faults under which a test's function fails. It knows nothing of Lua or
// of runs: a trial says what could have gone wrong in it, and each of those is tried in its turn.
package drill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// kinds are those of faults.
var kinds = []string{"fails", "lost", "crash", "cancel", "reject", "expires", "reordered"}

// Options are a drill's.
type Options struct {
	Faults    Kinds `key:"faults"`
	Depth     int   `key:"depth" min:"1"`
	Cleanup   bool  `key:"cleanup"`
	MaxTrials int   `key:"max_trials" min:"1" max:"1000000"`
}

// Defaults returns the options of a drill that gives none.
func Defaults() Options { return Options{Faults: kinds, Depth: 2, MaxTrials: 2000} }

// Kinds are the kinds of fault that a drill tries.
type Kinds []string

// Decode implements [decode.Decoder].
func (k *Kinds) Decode(v any) error {
	items, ok := value.List(v)
	_, single := v.(string)
	switch {
	case single:
		items = []any{v}
	case !ok:
		return decode.Want("a list of some of "+strings.Join(kinds, ", "), v)
	case len(items) == 0:
		return fmt.Errorf("the list is empty; leave it out for all, or name some of %s", strings.Join(kinds, ", "))
	}
	*k = nil
	for _, item := range items {
		kind, err := parseKind(value.Text(item))
		if err != nil {
			return err
		}
		*k = append(*k, kind)
	}
	return nil
}

func parseKind(text string) (string, error) {
	kind := strings.ToLower(strings.TrimSpace(text))
	if !slices.Contains(kinds, kind) {
		return "", fmt.Errorf("unknown fault %q%s; the faults are %s", text, spell.Hint(kind, slices.Values(kinds)), strings.Join(kinds, ", "))
	}
	return kind, nil
}

func split(fault string) (point, kind string) {
	i := strings.LastIndex(fault, ":")
	return fault[:max(i, 0)], fault[i+1:]
}

// Trial is what has come of one run of a drill's function.
type Trial struct {
	Chances   []string // Every fault that could have happened, in order.
	Open      int      // Those from here on could have followed the ones that did.
	InCleanup func(chance string) bool

	Story     []string // The calls and the faults, in order.
	Output    string
	Asserted  bool
	Failure   string // Empty if it has passed.
	Assertion string // It is the same for failures of the same assertion.
	Last      bool   // No other trial is to follow, as this one was interrupted or has taken too long.
}

// Try runs a drill's function with some faults.
type Try func(faults []string) Trial

// Report is what has come of a drill.
type Report struct {
	Trials   int       // Those with faults. A trial that is repeated counts once.
	Untried  int       // How many more were known of when it stopped. They may have led to others.
	Failures []Failure // One for each cause.
	Output   string    // Of the function's first run.
	Story    []string  // Of the trial that was replayed.
	Unknown  error     // Why the faults that were to be replayed did not happen.
}

// Failure is a finding, or with no faults a failure of the drill itself.
type Failure struct {
	Faults  []string // The smallest set that causes it.
	Count   int      // Of the trials that have this cause.
	Message string
	Story   []string
	Output  string

	assertion string
}

// causes reports whether a trial fails the same assertion, with this failure's faults and more. Their numbers
// do not count, since the further faults may have had a step tried again.
func (f *Failure) causes(faults []string, t Trial) bool {
	further := slices.Clone(faults)
	for _, own := range f.Faults {
		i := slices.IndexFunc(further, func(other string) bool { return unnumbered(other) == unnumbered(own) })
		if i < 0 {
			return false
		}
		further = slices.Delete(further, i, i+1)
	}
	return f.assertion == t.Assertion && len(further) > 0
}

// unnumbered makes "ship:lost" of "ship#2:lost".
func unnumbered(fault string) string {
	point, kind := split(fault)
	if name, numbered := strings.CutSuffix(strings.TrimRight(point, "0123456789"), "#"); numbered {
		return name + ":" + kind
	}
	return fault
}

func failureOf(faults []string, t Trial) Failure {
	return Failure{Faults: faults, Count: 1, Message: t.Failure, Story: t.Story, Output: t.Output, assertion: t.Assertion}
}
