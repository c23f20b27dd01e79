package planexec

import (
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// irreversible reports whether the work may have changed something that no rollback undoes.
func (w *work) irreversible() bool {
	s := w.job.step
	switch {
	case s.graph.final, s.Await != nil, s.Model != nil && !w.byModel, w.delegation != nil:
		return false
	case w.child != nil:
		return len(w.irreversibleChildren()) > 0
	}
	return w.compensation == nil && (w.done || w.uncertain) && !w.readOnly
}

// irreversibleChildren includes those of earlier attempts.
func (w *work) irreversibleChildren() []*child {
	return slices.DeleteFunc(append(slices.Clone(w.replaced), w.child), func(ch *child) bool { return !ch.latest.Irreversible })
}

func (l *workLog) anyIrreversible() bool { return slices.ContainsFunc(l.works, (*work).irreversible) }

// standing lists the irreversible work, in the order in which it has ended.
func (l *workLog) standing() (left []plan.Standing) {
	works := slices.DeleteFunc(slices.Clone(l.works), func(w *work) bool { return !w.irreversible() })
	for _, w := range slices.Backward(lastFirst(works)) {
		entry := plan.Standing{Step: w.job.step.ID, Item: w.job.number}
		if w.child != nil {
			for _, ch := range w.irreversibleChildren() {
				entry.Child = ch.id
				left = append(left, entry)
			}
			continue
		}
		if entry.Uncertain = w.uncertain || w.skipped; w.byModel {
			entry.Tool = w.tool
		}
		left = append(left, entry)
	}
	return left
}
