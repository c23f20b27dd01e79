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

// NoSynthesis begins the one message that the machine logs itself.
const NoSynthesis = "the answer is the steps' own output, as the model wrote none: "

func (m *Machine) startSynthesis() {
	m.end.closing = true
	m.enter(synthesizing)
	m.end.answer = m.answerSoFar()
	if mode := m.Settings.Synthesis; mode == synthesisNever || m.plans.current.Answer != "" || mode != synthesisAlways && m.models.usage.Calls == 0 {
		m.runFinally()
		return
	}
	op := &Complete{Results: m.steps.results(), Skills: slices.Clip(m.models.skills), Turns: m.Intent.History, Iteration: 1, Timeout: m.Settings.StepTimeout}
	m.end.synthesis = await(m, op, func(r *Replied) {
		if m.models.spend(r.Usage); r.Failure == "" {
			m.end.answer = r.Message.Content
		} else {
			m.emit(bus.Log, func() map[string]any {
				return map[string]any{"level": "warn", "message": NoSynthesis + r.Error}
			})
		}
		m.runFinally()
	}, nil)
}

// skipSynthesis ends a run that is cancelled when only its wording is left. Its work is kept.
func (m *Machine) skipSynthesis() {
	if m.effects.pending[m.end.synthesis] != nil {
		m.effects.withdraw(m.end.synthesis)
		m.runFinally()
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
		if text := s.answer(); text != "" {
			parts = append(parts, text)
		}
		if !g.parallel {
			break // Each step follows the one before it.
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, "\n")
}

// answer is what a completed step adds to its run's answer. A child step adds only its children's
// answers, since its output as JSON would be escaped again, and so double in size, at each ancestor.
func (s *step) answer() string {
	output := s.outcome.output
	if output == nil {
		return ""
	} else if s.Child == nil {
		return value.Text(output)
	}
	children, isList := output.([]any)
	if !isList {
		children = []any{output}
	}
	var lines []string
	for _, child := range children {
		fields, _ := child.(map[string]any) // A failed item has none.
		if text, _ := fields["answer"].(string); text != "" {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}
