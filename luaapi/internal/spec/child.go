package spec

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
)

// checkChild refuses the fields that mean nothing to a step that has a child run do its work.
func checkChild(table map[string]any) error {
	var errs []error
	for _, refused := range []struct{ field, why string }{
		{"compensate", "a rollback has the child undo its own work"},
		{"compensate_failed", "a child that fails undoes its own work"},
		{"poll", "a child run is not repeated; poll in one of its steps"},
		{"kill_after", "the child's steps say that for themselves"},
		{"idempotent", "the child's steps say that for themselves"},
		{"read_only", "the child's steps say that for themselves"},
		{"log", "the child's steps say that for themselves"},
	} {
		if table[refused.field] != nil {
			errs = append(errs, decode.In(refused.field, fmt.Errorf("it does not go with child, since %s", refused.why)))
		}
	}
	return errors.Join(errs...)
}

// child returns the step's child run, or nil. The step was written in the folder dir.
func (spec *Step) child(dir string) *plan.Child {
	if spec.Child.text == nil {
		return nil
	}
	child := &plan.Child{Goal: spec.Child.text, Script: spec.Script.text}
	if child.Script != nil {
		if child.Dir = filepath.Clean(spec.ScriptDir); !filepath.IsAbs(child.Dir) {
			child.Dir = filepath.Join(dir, child.Dir)
		}
	}
	return child
}
