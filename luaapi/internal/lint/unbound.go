package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

// Unbound points out the steps that seem to count on a value which they do not bind. They are
// valid, and would run with nothing in its place.
func Unbound(g *runtime.Generation) (warnings []registry.Problem) {
	for _, def := range g.Steps() {
		for _, warning := range unbound(g, def.Step) {
			warnings = append(warnings, warnAt(def.Source, "step %q: %s", def.ID, warning))
		}
	}
	return warnings
}

func unbound(g *runtime.Generation, step *plan.Step) (warnings []string) {
	wait := step.Await
	if step.Approve != nil && looksLikeTemplate(step.Approve.Text) || wait != nil && wait.Ask != nil && looksLikeTemplate(wait.Ask.Question) {
		warnings = append(warnings, "its question is shown as it is; nexus.text(…) fills in ${…}")
	}
	if wait != nil && looksLikeTemplate(wait.Signal) {
		warnings = append(warnings, "its signal's name is taken as it is; nexus.text(…) fills in ${…}")
	}
	if wait != nil && looksLikeTemplate(wait.Hold.Bindable()) || looksLikeTemplate(step.Lock.Bindable()) {
		warnings = append(warnings, "its lock's name is taken as it is; nexus.text(…) fills in ${…}")
	}
	if step.Child != nil && looksLikeTemplate(step.Child.Goal) {
		warnings = append(warnings, "its child's goal is taken as it is; nexus.text(…) fills in ${…}")
	}
	if step.Model != nil && value.Any(step.Model.Attachments, looksLikePathTemplate) {
		warnings = append(warnings, "its attachment's path is taken as it is; nexus.text(…) fills in ${…}")
	}
	// A wait may well be the same for each item, as when it counts signals.
	if _, bound := step.Each.(*plan.From); bound && step.Model == nil && wait == nil && !bindsItem(step) {
		warnings = append(warnings, `it has each, but is not given the item; add inputs = { item = nexus.from("item") }`)
	}
	if step.Sh == nil {
		return warnings
	}
	for _, name := range g.Inputs.Names() {
		if _, given := step.Inputs[name]; given || !onlyReads(step.Sh.Script, name) {
			continue
		}
		if _, inherited := g.World().LookupEnv(name); !inherited {
			warnings = append(warnings, fmt.Sprintf("its command reads $%s, but is not given that input; add inputs = { %[1]s = nexus.from(%[1]q) }", name))
		}
	}
	return warnings
}

func looksLikeTemplate(v any) bool {
	text, _ := v.(string)
	return strings.Contains(text, "${")
}

// looksLikePathTemplate passes over bytes, which may hold anything.
func looksLikePathTemplate(v any) bool {
	return looksLikeTemplate(v) && !strings.ContainsAny(v.(string), "\x00\r\n")
}

func bindsItem(step *plan.Step) bool {
	uses := []any{step.Inputs}
	if step.Sh != nil {
		uses = append(uses, step.Sh.Bindable())
	}
	if step.Child != nil {
		uses = append(uses, step.Child.Bindable())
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
