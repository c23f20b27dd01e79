// Package template reads text in which ${path} stands for a value, and $${ for a literal ${.
package template

import (
	"fmt"
	"strings"
)

// Part is a piece of a template: literal text, or else a path.
type Part struct {
	Text   string
	IsPath bool
}

// Split returns the parts of a template, or those before its mistake.
func Split(template string) (parts []Part, err error) {
	for rest := template; rest != ""; {
		before, after, found := strings.Cut(rest, "${")
		if literal, escaped := strings.CutSuffix(before, "$"); escaped && found {
			parts, rest = append(parts, Part{Text: literal + "${"}), after
			continue
		}
		parts = append(parts, Part{Text: before})
		if !found {
			break
		}
		path, after, closed := strings.Cut(after, "}")
		if !closed {
			return parts, fmt.Errorf("the template %q has a ${ with no }", template)
		}
		parts, rest = append(parts, Part{strings.TrimSpace(path), true}), after
	}
	return parts, nil
}
