package registry

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// checkChild checks what can be known of a child step before the plan runs.
func (r *resolver) checkChild(s *plan.Step) {
	switch {
	case s.Name() != "" || s.Model != nil || s.Await != nil:
		r.problems.inStep(s, errors.New("it may have only one action or wait"))
	case s.Poll != nil || s.Compensate != nil:
		r.problems.inStep(s, errors.New("child goes with neither poll nor compensate"))
	}
	if goal, known := r.known(s, s.Child.Goal); known {
		if _, isText := goal.(string); !isText {
			r.problems.inStep(s, fmt.Errorf("child: want a goal, got %s", value.Describe(goal)))
		}
	}
	if script, known := r.known(s, s.Child.Script); known && s.Child.Script != nil {
		if path, _ := script.(string); strings.TrimSpace(path) == "" {
			r.problems.inStep(s, fmt.Errorf("script: want a file's path, got %s", value.Describe(script)))
		}
	}
}
