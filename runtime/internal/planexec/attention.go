package planexec

import (
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Attention returns why the run needs a person, at no cost.
func (m *Machine) Attention() plan.Attention {
	switch {
	case m.work.undoFailed && !m.clock.ended.IsZero():
		return plan.AttentionRollback
	case m.questions.interrupted > 0:
		return plan.AttentionInterrupted
	case len(m.questions.open) > 0:
		return plan.AttentionQuestion
	}
	return ""
}

// reportAttention announces the questions that an input has left to people, if they are still open.
func (m *Machine) reportAttention() {
	for _, q := range m.questions.unannounced {
		if q.closed {
			continue
		}
		reason := plan.AttentionQuestion
		if q.Kind == plan.WaitInterrupted {
			reason = plan.AttentionInterrupted
		}
		m.callForAttention(reason, q.Question, func() map[string]any {
			return withIndex(map[string]any{"id": q.ID, "step": q.Step, "child": q.Child}, q.Item)
		})
	}
	m.questions.unannounced = nil
}

// reportFailedRollback leaves it to a parent, whose own rollback then fails too.
func (m *Machine) reportFailedRollback() {
	if m.work.undoFailed && !m.isChildStep() {
		m.callForAttention(plan.AttentionRollback, m.undoError(), func() map[string]any { return map[string]any{} })
	}
}

// reportFailedRollback is for the child of a finally step, whose failure no rollback here takes over.
func (j *job) reportFailedRollback() {
	if ch := j.work.child; ch != nil && j.step.graph.final && ch.latest.UndoFailed {
		ch.m.callForAttention(plan.AttentionRollback, ch.undoError(), func() map[string]any {
			return withIndex(map[string]any{"step": j.step.ID, "child": ch.id}, j.number)
		})
	}
}

func (m *Machine) callForAttention(reason plan.Attention, message string, more func() map[string]any) {
	if !m.follows(callsForAttention) {
		return
	}
	m.emit(bus.RunAttention, func() map[string]any {
		fields := more()
		fields["reason"], fields["message"], fields["goal"] = string(reason), message, m.Intent.Goal
		return value.Fields(fields)
	})
}
