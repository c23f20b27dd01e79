package export

import (
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const (
	// anything is the wildcard of t.replay.
	anything = "[any]"
	// longestExpected is how much of an argument is compared. A longer one is mostly an output over again.
	longestExpected = 2000
	// longestKept is how much is left of a text in an output, if the file has no room for all.
	longestKept = 16 << 10
)

const entryFields = `child step undo item planning cancel halted model agent tool command signal question args cwd stdin
	approved values by person reason output value reply usage error failure times repeats`

// entries returns the recording's outcomes as the list for t.replay.
func (w *testWriter) entries() (entries []any) {
	expected, order := w.expectation(), strings.Fields(entryFields)
	var last map[string]any
	times := 0.0
	for _, outcome := range w.Outcomes {
		if reflect.DeepEqual(outcome, last) {
			times++
			entries[len(entries)-1].(record).fields["times"] = times
			continue
		}
		fields := maps.Clone(outcome)
		for _, key := range []string{"command", "cwd", "stdin", "question"} {
			if v, has := fields[key]; has {
				fields[key] = expected(v)
			}
		}
		if args, has := fields["args"].(map[string]any); has {
			args = maps.Clone(args)
			for name, v := range args {
				args[name] = expected(v)
			}
			fields["args"] = args
		}
		if script, ok := fields["command"].(string); ok {
			fields["command"] = strings.TrimSpace(script)
		}
		if p, ok := fields["reply"].(*plan.Plan); ok {
			w.replyWithPlan(fields, p)
		}
		entries, last, times = append(entries, record{order, fields}), outcome, 1
	}
	return entries
}

// expectation returns a function that puts a wildcard for what differs from one run or checkout to the next.
func (w *testWriter) expectation() func(any) any {
	ids := make([]string, len(w.Runs))
	for i, id := range w.Runs {
		ids[i] = regexp.QuoteMeta(id)
	}
	pattern := `(?:` + strings.Join(ids, "|") + `)[-\w]*` // The keys of a run start with its id.
	for _, dir := range []string{filepath.Dir(w.Origin.Script), w.Result.Dir} {
		if len(dir) > 1 {
			pattern += "|" + regexp.QuoteMeta(value.Printable(dir))
		}
	}
	varying := regexp.MustCompile(pattern)
	// In base64, as for Basic authentication, the characters around a secret depend on it.
	const digit, mask = `[A-Za-z0-9+/]`, `\[secret \w+\]`
	encodes, encoded := w.sources.mention("base64"), regexp.MustCompile(`(?:`+digit+`+`+mask+`|`+mask+`(?:`+digit+`|=))(?:`+digit+`|=|`+mask+`)*`)
	given := map[string]bool{} // What the test itself gives the run does not vary.
	see := func(leaf any) bool {
		if text, ok := leaf.(string); ok && len(text) <= longestExpected {
			given[text] = true
		}
		return false
	}
	value.Any(w.Intent.Context, see)
	for _, outcome := range w.Outcomes {
		value.Any(outcome["output"], see)
	}
	return func(v any) any {
		if text, ok := v.(string); ok && len(text) > longestExpected {
			v = startOf(text, 80) + anything
		} else if !ok && len(value.Text(v)) > longestExpected {
			return anything
		}
		return value.Map(v, func(leaf any) any {
			text, ok := leaf.(string)
			if !ok {
				return leaf
			} else if !given[text] {
				text = varying.ReplaceAllLiteralString(text, anything)
			}
			if encodes {
				text = encoded.ReplaceAllLiteralString(text, anything)
			}
			return text
		})
	}
}

// replyWithPlan gives an entry what a model must have said to the built-in planners, for the plan to come of it.
func (w *testWriter) replyWithPlan(entry map[string]any, p *plan.Plan) {
	isBuiltIn := func(a plan.Author) bool { return a.Planner == "dynamic" || a.Planner == "select" }
	switch {
	case p != nil && (isBuiltIn(plan.Author{Planner: p.Planner}) || slices.ContainsFunc(p.Authors(), isBuiltIn)):
	case p != nil && w.sources.mention("nexus.llm"):
		w.note("No run records what a model says to a planner. The test has it reply with the plan, which the planner %s may not take, "+
			"and then the test may not pass.", brief(p.Planner))
	default: // They have passed.
		if p = new(plan.Plan); w.sources.mention("planner.dynamic") && w.sources.mention("planner.select") {
			entry["times"] = 2.0
		}
	}
	entry["reply"] = map[string]any{"json": planAsReply(p)}
}

func planAsReply(p *plan.Plan) any {
	steps, entries := p.Steps, []any{}
	if p.Unedited != nil {
		steps = p.Unedited
	}
	for _, s := range steps {
		if s.ByModel {
			entries = append(entries, stepAsReply(s))
		} else if s.PulledBy == "" {
			entries = append(entries, s.ID)
		}
	}
	fields := value.Fields(map[string]any{"summary": p.Summary, "risk": p.Risk, "steps": entries, "answer": p.Answer})
	for key, set := range map[string]bool{"more": p.More, "done": p.Done} {
		if set {
			fields[key] = true
		}
	}
	return record{strings.Fields("summary risk steps more done answer"), fields}
}

func stepAsReply(s *plan.Step) any {
	fields := plan.Plain(s.Data()).(map[string]any)
	fields["depends_on"] = append([]any{}, value.Strings(s.DependsOn)...)
	if len(s.Inputs) == 0 {
		delete(fields, "inputs")
	}
	return record{strings.Fields("id description tool inputs instructions tools returns depends_on when each"), fields}
}

// shorten cuts the long texts in the entries' outputs.
func (w *testWriter) shorten(entries []any) {
	for _, entry := range entries {
		fields := entry.(record).fields
		if !value.Any(fields["output"], isTooLong) {
			continue
		}
		fields["output"] = value.Map(fields["output"], func(leaf any) any {
			if isTooLong(leaf) {
				return startOf(leaf.(string), longestKept)
			}
			return leaf
		})
		w.note("The test has no room for all of the output of step %s, and keeps the start of its long texts.", brief(value.Text(fields["step"])))
	}
}

func isTooLong(leaf any) bool {
	text, _ := leaf.(string)
	return len(text) > longestKept
}
