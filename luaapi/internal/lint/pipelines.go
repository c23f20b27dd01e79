package lint

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// Pipelines points out the scripts that have a pipeline and will run without pipefail, so that
// "dump | gzip" succeeds when dump fails. Those for which sh was chosen are meant to.
func Pipelines(g *runtime.Generation) (warnings []registry.Problem) {
	look := func(action *plan.Action, source, subject string) {
		if action == nil || action.Sh == nil {
			return
		}
		if advice := pipefailAdvice(action.Sh, g.Commands.Shell); advice != "" && hasPipeline(action.Sh.Script) {
			warnings = append(warnings, warnAt(source, "%s has a pipeline, which %s", subject, advice))
		}
	}
	for _, step := range knownSteps(g) {
		look(&step.Action, step.Source, fmt.Sprintf("step %q: its script", step.ID))
		if step.Compensate != nil && step.Compensate.Sh != nil && !isToolsOwn(g, step) {
			look(step.Compensate, step.Source, fmt.Sprintf("step %q: its compensation", step.ID))
		}
	}
	for _, t := range g.Tools() {
		look(t.Compensate, t.Source, fmt.Sprintf("tool %q: its compensation", t.Name))
	}
	return warnings
}

// isToolsOwn reports whether a step's compensating command is the one that its tool declares.
func isToolsOwn(g *runtime.Generation, step *plan.Step) bool {
	return slices.ContainsFunc(g.Tools(), func(t *tool.Tool) bool {
		return t.Name == step.Tool && t.Compensate != nil && t.Compensate.Sh == step.Compensate.Sh
	})
}

var setsPipefail = regexp.MustCompile(`(-\w*o|setopt)\s+["']?(?i:pipe_?fail)`)

// pipefailAdvice says how to get pipefail, if a shell will run the script without it and nobody chose that.
func pipefailAdvice(sh *plan.Command, agentShell string) string {
	shell := cmp.Or(sh.Shell, agentShell)
	if sh.Script == "" || shell == "sh" {
		return ""
	}
	var cmd tool.Command
	cmd.SetScript(sh.Script, shell)
	switch {
	case !slices.Contains(cmd.Argv, "-ec") || setsPipefail.MatchString(strings.Join(cmd.Argv, " ")):
		return "" // It is in another language, or has pipefail.
	case strings.HasPrefix(strings.TrimSpace(cmd.Script()), "#!"):
		return `under the shell of its #! line fails only if its last command does; add "set -o pipefail", or shell = "sh" to keep it so`
	}
	return `under sh fails only if its last command does; add shell = "bash", or shell = "sh" to keep it so`
}

func hasPipeline(script string) (found bool) {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return false // The shell will say what is wrong.
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		pair, ok := node.(*syntax.BinaryCmd)
		found = found || ok && pair.Op == syntax.Pipe
		return !found
	})
	return found
}
