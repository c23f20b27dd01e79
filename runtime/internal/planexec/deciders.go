package planexec

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// Restricted is a question that only some people may answer.
type Restricted struct {
	Text     string         `json:"text"`
	Deciders *plan.Deciders `json:"deciders"`
}

// inTurn returns what is asked about one thing, one question after the other. Those for the same
// people are joined, and what is for anybody goes with the first.
func inTurn(forAnybody string, restricted []Restricted) (turns []Restricted) {
	for _, r := range restricted {
		if i := slices.IndexFunc(turns, func(t Restricted) bool { return reflect.DeepEqual(t.Deciders, r.Deciders) }); i >= 0 {
			turns[i].Text += " " + r.Text
		} else {
			turns = append(turns, r)
		}
	}
	if turns == nil {
		return []Restricted{{Text: forAnybody}}
	}
	turns[0].Text = strings.TrimSpace(turns[0].Text + " " + forAnybody)
	return turns
}

// Forbidden is the error of a decision by somebody who may not make it.
type Forbidden struct{ error }

// checkSkips keeps a person from getting round a question by skipping its step.
func (m *Machine) checkSkips(r *Resumed) error {
	if m.clock.ended.IsZero() || m.work.undoFailed {
		return nil // What is skipped then is a call that has been approved, or an undo.
	}
	for _, e := range m.steps.entries {
		if s := e.planned; slices.Contains(r.Skip, s.ID) {
			for _, deciders := range s.Deciders() {
				if err := deciders.In(m.StartedBy).Admit(r.Person); err != nil {
					return Forbidden{fmt.Errorf("to skip step %q is to decide it: %w", s.ID, err)}
				}
			}
		}
	}
	return nil
}
