package luaapi

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// warnOfUnbound points out the steps that seem to count on a value which they do not bind. They are
// valid, and would run with nothing in its place.
func (s *Script) warnOfUnbound(ctx context.Context) {
	for _, def := range s.Steps() {
		for _, slip := range s.unbound(def.Step) {
			s.Log(ctx, "warn", fmt.Sprintf("%s: step %q: %s", def.Source, def.ID, slip))
		}
	}
}

func (s *Script) unbound(step *plan.Step) (slips []string) {
	if step.Approve != nil {
		if question, _ := step.Approve.Text.(string); strings.Contains(question, "${") {
			slips = append(slips, "its question is shown as it is; nexus.text(…) fills in ${…}")
		}
	}
	if _, bound := step.Each.(*plan.From); bound && step.Model == nil && !bindsItem(step) {
		slips = append(slips, `it has each, but is not given the item; add inputs = { item = nexus.from("item") }`)
	}
	if step.Sh == nil {
		return slips
	}
	for _, name := range s.Inputs.Names() {
		if _, given := step.Inputs[name]; given || !onlyReads(step.Sh.Script, name) {
			continue
		}
		if _, inherited := s.World().LookupEnv(name); !inherited {
			slips = append(slips, fmt.Sprintf("its command reads $%s, but is not given that input; add inputs = { %[1]s = nexus.from(%[1]q) }", name))
		}
	}
	return slips
}

func bindsItem(step *plan.Step) bool {
	uses := []any{step.Inputs}
	if step.Sh != nil {
		uses = append(uses, step.Sh.Argv, step.Sh.Cwd)
	}
	return slices.ContainsFunc(plan.Sources(uses), func(from *plan.From) bool { return from.Key() == plan.Item })
}

var shellWord = regexp.MustCompile(`(\$\{?)?(\w+)`)

// onlyReads reports whether a script expands a variable, and has its name nowhere else, as it would to set it.
func onlyReads(script, name string) (reads bool) {
	for _, word := range shellWord.FindAllStringSubmatch(script, -1) {
		if word[2] == name {
			if reads = word[1] != ""; !reads {
				break
			}
		}
	}
	return reads
}
