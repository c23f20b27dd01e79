package spec

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// placeholderForms matches the ways in which models refer to a value from within a string. Each has one group.
var placeholderForms = sync.OnceValue(func() *regexp.Regexp {
	const path = `([\pL\pN_-]+(?:\.[\pL\pN_-]+|\[\d+\])*)`
	return regexp.MustCompile(strings.Join([]string{
		`\{\{\s*\$?` + path + `\s*(?:\|[^{}]*)?\}\}`,                             // {{path}} and {{ path | filter }}
		`\$?\$\{\s*` + path + `\s*\}`,                                            // ${path}, but not a shell's ${name:-default}
		`(?:\{+\s*["']?)?\$from["']?\s*[:.]\s*["']?` + path + `(?:["']?\s*\}+)?`, // a binding that is written as text
		`^\{` + path + `\}$`,                                                     // These two are common in code, so only as all of a string.
		`^\$` + path + `$`,
	}, "|"))
})

// namespaces are what other workflow languages put before the name of a step or an input.
var namespaces = [...]string{"", "steps.", "inputs.", "context."}

type placeholder struct{ written, path string }

// templates finds, in one of a model's steps, the placeholders that nothing would fill in.
type templates struct {
	*reads
	step    *plan.Step
	literal []string // Those that the model says are meant as they are.
}

func (t templates) check() error {
	errs := []error{decode.In("inputs", t.checkValue(t.step.Inputs)), decode.In("each", t.checkValue(t.step.Each))}
	if t.step.Model != nil {
		for _, p := range t.placeholders(t.step.Model.Instructions) {
			errs = append(errs, decode.In("instructions", p.unfilled("; write an input's value itself, and name a step or the item in words, "+
				"since the model is shown its item and the results of the steps in depends_on")))
		}
	}
	return errors.Join(errs...)
}

func (t templates) checkValue(v any) error {
	var errs []error
	value.Any(v, func(leaf any) bool {
		switch leaf := leaf.(type) {
		case string:
			for _, p := range t.placeholders(leaf) {
				binding := fmt.Sprintf(`{"$text": "… ${%s} …"}`, p.path)
				if strings.TrimSpace(leaf) == p.written {
					binding = fmt.Sprintf(`{"$from": %q}`, p.path)
				}
				errs = append(errs, p.unfilled(" in a plain string; in the string's place, write "+binding))
			}
		case *plan.Text:
			for _, p := range t.placeholders(leaf.Template) {
				if !strings.HasPrefix(p.written, "${") {
					errs = append(errs, p.unfilled("; in a $text, write ${"+p.path+"}"))
				}
			}
		case *plan.From:
			if err := t.checkValue(leaf.Default); err != nil {
				errs = append(errs, err)
			}
		}
		return false
	})
	slices.SortFunc(errs, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) }) // Objects have no order.
	return errors.Join(errs...)
}

// placeholders returns those in a text that name something of the run's, each once.
func (t templates) placeholders(text string) (found []placeholder) {
	seen := map[string]bool{}
	for _, match := range placeholderForms().FindAllStringSubmatch(text, -1) {
		written := match[0]
		if seen[written] || strings.HasPrefix(written, "$$") || slices.Contains(t.literal, written) {
			continue
		}
		seen[written] = true
		path := strings.NewReplacer("[", ".", "]", "").Replace(strings.Join(match[1:], ""))
		for _, namespace := range namespaces {
			if rest, ok := strings.CutPrefix(path, namespace); ok && t.namesValue(rest) {
				found = append(found, placeholder{written, rest})
				break
			}
		}
	}
	return found
}

// namesValue reports whether a path starts at another step or at an input. Their names may have dots.
func (t templates) namesValue(path string) bool {
	key := ""
	for name := range strings.SplitSeq(path, ".") {
		key += name
		_, known := t.known.Get(key)
		if known || t.Claims(key) || t.providers[key] != nil && key != t.step.ID || key == plan.Item && t.step.Each != nil {
			return true
		}
		key += "."
	}
	return false
}

func (p placeholder) unfilled(advice string) error {
	if strings.Contains(p.path+".", ".0.") {
		advice += ", but count from 1, not 0"
	}
	return fmt.Errorf(`nothing fills in %s%s. Only if the user wants those very characters, add "literal": [%[1]q] to the step`, p.written, advice)
}
