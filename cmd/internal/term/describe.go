package term

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// literal writes a value on one line. Strings are quoted, so none can pass for a ‹binding›.
func literal(v any) string {
	switch v := v.(type) {
	case string:
		return strconv.Quote(v)
	case *plan.From:
		if v.HasDefault {
			return "‹" + visible(v.Path) + " or " + literal(v.Default) + "›"
		}
		return "‹" + visible(v.Path) + "›"
	case *plan.Text:
		return "‹" + strconv.Quote(v.Template) + "›"
	case plan.Predicate:
		return "function"
	case []any:
		return "[" + join(v, ", ", literal) + "]"
	case map[string]any:
		return "{" + strings.Join(assignments(v), ", ") + "}"
	}
	return visible(value.Text(v))
}

// word writes a value as one word of a command line: bare, if it cannot be misread.
func word(v any) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:=@%+", r)
	}
	if text, ok := v.(string); ok && text != "" && !strings.ContainsFunc(text, special) {
		return text
	}
	return literal(v)
}

func assignments(args map[string]any) []string {
	pairs := slices.Sorted(maps.Keys(args))
	for i, name := range pairs {
		pairs[i] = word(name) + " = " + literal(args[name])
	}
	return pairs
}

// arguments writes them on one line if that fits, or else one to a line.
func arguments(args map[string]any, room int) string {
	pairs := assignments(args)
	if line := strings.Join(pairs, ", "); room == 0 || width(line) <= room {
		return line
	}
	return strings.Join(pairs, "\n")
}

// command writes a script or an argument list, with the prompts that a shell would show.
func command(line any) string {
	if argv, ok := line.([]any); ok {
		return "$ " + join(argv, " ", word)
	}
	return "$ " + strings.ReplaceAll(dedent(visibleLines(strings.TrimRight(value.Text(line), " \n"))), "\n", "\n> ")
}

// dedent takes away the indentation that a script has only for the sake of the file that it is in.
func dedent(script string) string {
	lines, least := strings.Split(script, "\n"), len(script)
	for _, line := range lines {
		if text := strings.TrimLeft(line, " "); text != "" {
			least = min(least, len(line)-len(text))
		}
	}
	return join(lines, "\n", func(line string) string { return line[min(least, len(line)):] })
}

// toolName is action for a tool of which only the name is known.
func toolName(name string) string { return action(&plan.Action{Tool: name}) }

func action(a *plan.Action) string {
	if a.Sh != nil {
		return command(a.Sh.Line())
	}
	if kind := a.KindOfTool(); kind == plan.SharedTool || kind == plan.PrivateTool {
		return visible(a.Tool)
	}
	return "function"
}

// stepAction is what a step does.
func stepAction(s *plan.Step) string {
	if s.Model != nil {
		return "model" + only(s.Model.Role != "", " ("+visible(s.Model.Role)+")")
	}
	if s.Await != nil {
		return awaited(s)
	}
	if c := s.Child; c != nil {
		return "child " + literal(c.Goal) + only(c.Script != nil, " of "+word(c.Script))
	}
	return action(&s.Action)
}

// awaited is what a step waits for, in the place of an action.
func awaited(s *plan.Step) string {
	switch a := s.Await; {
	case a.Sleep != nil:
		if d, err := value.Duration(a.Sleep); err == nil {
			return "sleep " + value.FormatDuration(d)
		}
		_, bound := a.Sleep.(plan.Binding)
		return "sleep " + only(!bound, "until ") + word(a.Sleep)
	case a.Signal != nil:
		return "signal " + literal(a.Signal)
	case a.Ask != nil:
		return "ask " + literal(a.Ask.Question)
	case a.Hold != nil:
		return "hold " + lockTerms(a.Hold)
	}
	return "approve " + literal(s.Approve.Text)
}

// lockTerms names a lock, if there is one, and says how it is shared and waited for.
func lockTerms(l *plan.Lock) string {
	if l == nil {
		return ""
	}
	return series(literal(l.Name), only(l.Slots > 1, count(l.Slots, "slot")), only(l.Timeout > 0, "waits up to "+value.FormatDuration(l.Timeout)))
}

// onlyApproves reports whether a step's question is all that it does.
func onlyApproves(s *plan.Step) bool { return s.Await != nil && s.Await.Kind() == "approve" }

// wantedFields lists the fields that a step asks a person for, one to a line.
func wantedFields(s *plan.Step) string {
	if s.Await == nil || s.Await.Ask == nil {
		return ""
	}
	return fieldList(s.Await.Ask)
}

// pollRhythm says how often a step's action is tried, and for how long.
func pollRhythm(p *plan.Poll) string {
	if p == nil {
		return ""
	}
	return "every " + value.FormatDuration(p.Every) + only(p.Timeout > 0, " for up to "+value.FormatDuration(p.Timeout))
}

// traits lists how a step departs from one attempt that must succeed.
func traits(s *plan.Step) string {
	attempts, timeout := 1, s.Timeout
	if onlyApproves(s) {
		timeout = s.Approve.Timeout
	}
	if s.Retry != nil {
		attempts = s.Retry.Attempts
	}
	return series(
		only(s.ReadOnly, "read-only"),
		only(s.Optional, "optional"),
		only(s.Again, "never kept"),
		only(attempts > 1, count(attempts, "attempt")),
		only(timeout > 0, "timeout "+value.FormatDuration(timeout)),
		killAfter(&s.Action),
		only(s.Parallel > 1, strconv.Itoa(s.Parallel)+" at once"),
		only(s.KeepGoing, "keeps going"),
		tolerance(s),
		only(s.CompensateFailed, "undone even if it fails"),
		only(s.NoLog, "not logged"),
		only(s.Output != "" && s.Output != s.ID, "gives ‹"+visible(s.Output)+"›"),
	)
}

func tolerance(s *plan.Step) string {
	if s.MaxFailures == nil {
		return ""
	}
	return value.Text(s.MaxFailures.Data()) + " may fail" + only(s.Failures != "", ", listed in ‹"+visible(s.Failures)+"›")
}

func killAfter(a *plan.Action) string {
	return only(a.KillAfter > 0, "killed "+value.FormatDuration(a.KillAfter)+" after TERM")
}

// itemName names a step, or one of its items, counted from 1.
func itemName(step string, index int) string {
	if index == 0 {
		return visible(step)
	}
	return visible(step) + "#" + strconv.Itoa(index)
}

// itemLabel is enough of an item to know it by.
func itemLabel(item any) string {
	if fields, ok := item.(map[string]any); ok { // Its JSON may be cut before anything that tells it apart.
		for _, key := range []string{"name", "id"} {
			_, number := fields[key].(float64)
			if name, _ := fields[key].(string); name != "" || number {
				return cut(word(fields[key]), 32)
			}
		}
	}
	return cut(word(item), 32)
}

// askedItem is the item of a question, given as text. Whoever decides must see more of a table than its name.
func askedItem(text string) string {
	if strings.HasPrefix(text, "{") {
		return cut(visible(text), 200)
	}
	return itemLabel(text)
}

func join[T any](items []T, separator string, write func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = write(item)
	}
	return strings.Join(parts, separator)
}
