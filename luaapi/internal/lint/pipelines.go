package lint

import (
	"fmt"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// Pipelines points out the scripts that have a pipeline and are left to the default shell, under
// which "dump | gzip" succeeds when dump fails.
func Pipelines(g *runtime.Generation) (warnings []string) {
	if g.Commands.Shell != "" {
		return nil
	}
	const advice = `has a pipeline, which under sh fails only if its last command does; add shell = "bash", or shell = "sh" to keep it so`
	for _, step := range knownSteps(g) {
		if hidesFailures(step.Sh) {
			warnings = append(warnings, fmt.Sprintf("%s: step %q: its script %s", step.Source, step.ID, advice))
		}
		if step.Compensate != nil && hidesFailures(step.Compensate.Sh) {
			warnings = append(warnings, fmt.Sprintf("%s: step %q: its compensation %s", step.Source, step.ID, advice))
		}
	}
	return warnings
}

func hidesFailures(sh *plan.Command) (hides bool) {
	if sh == nil || sh.Shell != "" || strings.HasPrefix(strings.TrimSpace(sh.Script), "#!") || strings.Contains(sh.Script, "o pipefail") {
		return false
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(sh.Script), "")
	if err != nil {
		return false // The shell will say what is wrong.
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		pair, ok := node.(*syntax.BinaryCmd)
		hides = hides || ok && pair.Op == syntax.Pipe
		return !hides
	})
	return hides
}
