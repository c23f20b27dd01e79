package driver

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// A search covers so many bytes of a run's goal and inputs, as many of its steps' ids, and as many of its errors.
const mostSearched = 32 << 10

// Summary is what lists need of a run's result. A driver stores it, so that they replay no run.
type Summary struct {
	Failures plan.Failures
	Text     string // What a search looks through. It is folded, and has secrets masked.
}

// Summarize returns a run's summary, given a function that turns a value into text with no secrets.
func Summarize(r *plan.Result, show func(any) string) Summary {
	given, ids, errs := &passage{show: show}, &passage{show: show}, &passage{show: show, seen: map[string]bool{}}
	given.add("", r.Goal)
	given.addFields(r.Inputs)
	errs.addOnce(r.Error)
	if r.Cancel != nil {
		errs.addOnce(r.Cancel.Error)
	}
	for _, undo := range r.Undo {
		errs.addOnce(undo.Error)
	}
	for _, s := range r.Steps {
		ids.add("", s.ID)
		errs.addOnce(s.Error)
	}
	for _, s := range r.Steps {
		for _, item := range s.Items {
			errs.addOnce(item.Error)
		}
	}
	return Summary{Failures: r.Failures, Text: given.String() + ids.String() + errs.String()}
}

// ListedStarter returns who has started a run, as its record has that.
func ListedStarter(s *planexec.Started, secrets *secret.Set) string {
	const longest = 200 // A name that is only claimed may have any length.
	name := s.StartedBy
	if s.Parent != nil {
		name = s.Parent.StartedBy
	}
	name = secrets.Text(name)
	return value.Printable(name[:min(len(name), longest)])
}

// Masking returns a function for [Summarize].
func Masking(secrets *secret.Set) func(any) string {
	return func(v any) string { return value.Text(secret.Mask(secrets, v)) }
}

// Fold returns text as a search compares it: in one letter case, with single spaces between its words.
func Fold(text string) string {
	// Some letters have two small forms, such as σ and ς, which meet in their capital.
	text = strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, value.Printable(text))
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "ß", "ss")), " ")
}

// passage is a part of a summary's text, with a line for each value.
type passage struct {
	strings.Builder
	show func(any) string
	seen map[string]bool
}

func (p *passage) room() int { return mostSearched - p.Len() }

// add masks a value before it cuts it, since half a secret would not be recognized.
func (p *passage) add(label string, v any) {
	if p.room() <= 0 {
		return
	}
	line := label + p.show(v)
	p.WriteString(Fold(line[:min(len(line), p.room())]) + "\n")
}

// addOnce keeps the same error of a thousand items from crowding out the others.
func (p *passage) addOnce(text string) {
	if text != "" && p.room() > 0 && !p.seen[text] {
		p.seen[text] = true
		p.add("", text)
	}
}

// addFields writes KEY=VALUE for each value, at any depth. Short values go first, so that a long one hides none of them.
func (p *passage) addFields(fields map[string]any) {
	keys := slices.Sorted(maps.Keys(fields))
	for _, long := range []bool{false, true} {
		for _, key := range keys {
			if isLong(fields[key]) == long && p.room() > 0 {
				p.addField(p.show(key)+"=", fields[key])
			}
		}
	}
}

func (p *passage) addField(label string, v any) {
	switch v := v.(type) {
	case map[string]any:
		p.add(label, "")
		p.addFields(v)
	case []any:
		for _, item := range v {
			if p.room() > 0 {
				p.addField(label, item)
			}
		}
	default:
		p.add(label, v)
	}
}

func isLong(v any) bool {
	switch v := v.(type) {
	case map[string]any, []any:
		return true
	case string:
		return len(v) > 1<<10
	}
	return false
}
