package listing

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Each child's preview takes a replay, so one that is not whole has only so many, for each step and in all.
const (
	PreviewsOfStep = 3
	mostPreviews   = 100
)

// Rollback is what the rollback of a run would do.
type Rollback struct {
	*runtime.RollbackPreview
	Children map[string]*Rollback // The previews of the child runs in Undo, as far as they were looked up.
	Refusal  string               // Why a child has nothing to undo after all.
}

// PreviewRollback looks up a run's preview, and those of its first few children or, if whole, of all.
func PreviewRollback(engine RollbackPreviewer, run string, whole bool) (*Rollback, error) {
	return (&previewer{engine: engine, whole: whole}).preview(run)
}

type previewer struct {
	engine RollbackPreviewer
	whole  bool
	made   int
}

func (p *previewer) preview(run string) (*Rollback, error) {
	preview, err := p.engine.PreviewRollback(run)
	if err != nil {
		return nil, err
	}
	r, ofStep := &Rollback{RollbackPreview: preview, Children: map[string]*Rollback{}}, map[string]int{}
	for _, u := range preview.Undo {
		if ofStep[u.Step]++; u.Child == "" || !p.whole && (ofStep[u.Step] > PreviewsOfStep || p.made >= mostPreviews) {
			continue
		}
		p.made++
		child, err := p.preview(u.Child)
		if errors.Is(err, runtime.ErrRefused) || errors.Is(err, runtime.ErrNoRun) {
			child = &Rollback{RollbackPreview: &runtime.RollbackPreview{Run: u.Child}, Refusal: err.Error()}
		} else if err != nil {
			return nil, err
		}
		r.Children[u.Child] = child
	}
	return r, nil
}

// Data returns the preview as a plain value.
func (r *Rollback) Data(warnings ...string) map[string]any {
	return value.Fields(map[string]any{
		"run": r.Run, "undo": value.ListOf(r.Undo, r.work), "kept": value.ListOf(r.Kept, r.work),
		"error": value.Printable(r.Refusal), "warnings": value.Strings(warnings),
	})
}

func (r *Rollback) work(u plan.Undo) any {
	data := value.Fields(map[string]any{"step": u.Step, "child": u.Child})
	if u.Item > 0 {
		data["item"] = float64(u.Item)
	}
	if child := r.Children[u.Child]; child != nil {
		data["preview"] = child.Data()
	}
	return data
}

// RollbackWarnings returns what a person should know before they have a run rolled back.
func RollbackWarnings(engine *runtime.Engine, r *plan.Result) (warnings []string, err error) {
	later, err := laterRun(engine, r)
	if later != "" {
		warnings = append(warnings, fmt.Sprintf("run %s of the same script has completed since, and this rollback may undo its work too", later))
	}
	if r.Parent != "" {
		warnings = append(warnings, fmt.Sprintf("this is a child of run %s, which is not rolled back with it", r.Parent))
	}
	return warnings, err
}

// laterRun returns the newest completed run of the same script that began after r, outside r's family.
func laterRun(engine *runtime.Engine, r *plan.Result) (string, error) {
	roots := roots{engine, map[string]string{}}
	own, err := roots.of(r.Run, r.Parent)
	if err != nil {
		return "", err
	}
	for filter := (runtime.Filter{Script: r.Identity, Status: plan.Completed, Limit: 1000}); ; {
		runs, next, err := engine.List(filter)
		if err != nil {
			return "", err
		}
		isLater := func(other *plan.Result) bool { return other.Started.After(r.Started) }
		for _, other := range runs {
			if !isLater(other) {
				continue
			}
			if root, err := roots.of(other.Run, other.Parent); err != nil {
				return "", err
			} else if root != own {
				return other.Run, nil
			}
		}
		if filter.After = next; next == "" || !slices.ContainsFunc(runs, isLater) {
			return "", nil
		}
	}
}
