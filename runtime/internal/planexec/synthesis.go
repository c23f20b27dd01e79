package planexec

import (
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// The values of [Settings.Synthesis] besides "auto", which is the same as none.
const (
	synthesisAlways = "always"
	synthesisNever  = "never"
)

func (m *Machine) synthesize() {
	m.closing = true
	m.enter(synthesizing)
	m.answer = m.graph.answer()
	if mode := m.Settings.Synthesis; mode == synthesisNever || mode != synthesisAlways && m.usage.Calls == 0 {
		m.finalize()
		return
	}
	op := &Complete{Results: m.roster.results(), Skills: slices.Clip(m.skills), Turns: m.Intent.History, Iteration: 1, Timeout: m.Settings.StepTimeout}
	m.synthesis = await(m, op, func(r *Replied) {
		if m.usage = m.usage.Plus(r.Usage); r.Failure == "" {
			m.answer = r.Message.Content
		} else {
			m.emit(bus.Log, func() map[string]any {
				return map[string]any{"level": "warn", "message": "the answer is the steps' own output, as the model wrote none: " + r.Error}
			})
		}
		m.finalize()
	}, nil)
}

// skipSynthesis ends a run that is cancelled when only its wording is left. Its work stands.
func (m *Machine) skipSynthesis() {
	if m.pending[m.synthesis] != nil {
		m.withdraw(m.synthesis)
		m.finalize()
	}
}

// answer joins the outputs of the completed steps that no completed step follows.
func (g *graph) answer() string {
	var parts []string
	followed := make([]bool, len(g.steps))
	for i := len(g.steps) - 1; i >= 0; i-- {
		s := &g.steps[i]
		followed[i] = slices.ContainsFunc(s.followers, func(f *step) bool { return f.status == plan.Completed || followed[f.index] })
		if s.status != plan.Completed || followed[i] {
			continue
		}
		if output := s.outcome.output; output != nil && output != "" {
			parts = append(parts, value.Text(output))
		}
		if !g.parallel {
			break // Each step follows the one before it.
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, "\n")
}
