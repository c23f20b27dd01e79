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

// placeholder matches {{path}}, {{ path | filter }} and ${path}, but not a shell's ${name:-default}.
var placeholder = sync.OnceValue(func() *regexp.Regexp {
	const path = `\s*([\pL\pN_-]+(?:\.[\pL\pN_-]+|\[\d+\])*)\s*`
	return regexp.MustCompile(`\{\{` + path + `(?:\|[^{}]*)?\}\}|\$?\$\{` + path + `\}`)
})

// placeholders returns those in a text that name something of the run's, and so were meant to be filled in.
func (r *reads) placeholders(s *plan.Step, text string) (written, paths []string) {
	for _, match := range placeholder().FindAllStringSubmatch(text, -1) {
		path := strings.NewReplacer("[", ".", "]", "").Replace(match[1] + match[2])
		if !strings.HasPrefix(match[0], "$$") && r.namesValue(s, path) {
			written, paths = append(written, match[0]), append(paths, path)
		}
	}
	return written, paths
}

// namesValue reports whether a path starts at another step or at an input. Their names may have dots.
func (r *reads) namesValue(s *plan.Step, path string) bool {
	key := ""
	for name := range strings.SplitSeq(path, ".") {
		key += name
		_, known := r.known.Get(key)
		if known || r.Claims(key) || r.providers[key] != nil && key != s.ID || key == plan.Item && s.Each != nil {
			return true
		}
		key += "."
	}
	return false
}

// checkTemplates finds the placeholders that nothing would fill in.
func (r *reads) checkTemplates(s *plan.Step) error {
	errs := []error{decode.In("inputs", r.checkText(s, s.Inputs)), decode.In("each", r.checkText(s, s.Each))}
	if s.Model != nil {
		written, _ := r.placeholders(s, s.Model.Instructions)
		for _, text := range written {
			errs = append(errs, fmt.Errorf("instructions: nothing fills in %s; write an input's value itself, and name a step or the item in words, "+
				"since the model is shown its item and the results of the steps in depends_on", text))
		}
	}
	return errors.Join(errs...)
}

func (r *reads) checkText(s *plan.Step, v any) error {
	var errs []error
	value.Any(v, func(leaf any) bool {
		switch leaf := leaf.(type) {
		case string:
			written, paths := r.placeholders(s, leaf)
			for i, text := range written {
				errs = append(errs, unfilled(leaf, text, paths[i]))
			}
		case *plan.Text:
			written, paths := r.placeholders(s, leaf.Template)
			for i, text := range written {
				if text[0] == '{' {
					errs = append(errs, fmt.Errorf("nothing fills in %s; in a $text, write ${%s}", text, paths[i]))
				}
			}
		case *plan.From:
			if err := r.checkText(s, leaf.Default); err != nil {
				errs = append(errs, err)
			}
		}
		return false
	})
	slices.SortFunc(errs, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) }) // Objects have no order.
	return errors.Join(errs...)
}

// unfilled says how to write a string that has a placeholder.
func unfilled(whole, written, path string) error {
	if strings.TrimSpace(whole) == written {
		return fmt.Errorf(`nothing fills in %s in a plain string; in the string's place, write {"$from": %q}`, written, path)
	}
	literal := ""
	if written[0] == '$' {
		literal = fmt.Sprintf(", in which $%s stays as %[1]s", written)
	}
	return fmt.Errorf(`nothing fills in %s in a plain string; in the string's place, write {"$text": "… ${%s} …"}%s`, written, path, literal)
}
