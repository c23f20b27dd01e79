package term

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// List draws all that a generation declares, and its script's triggers, which are given as data.
func (pr *Printer) List(g *runtime.Generation, triggers ...map[string]any) {
	table := func(title string, rows []row) {
		for i, r := range rows {
			rows[i].name, rows[i].text, rows[i].notes = g.Secrets.Text(r.name), g.Secrets.Text(r.text), secret.Mask(&g.Secrets, r.notes)
		}
		pr.table(title, rows)
	}
	finally, _ := g.Finally() // Sealing the generation has reported their mistakes.
	table("Planners", rowsOf(g.Planners(), plannerRow))
	table("Steps", rowsOf(g.Steps(), definitionRow))
	table("Finally", rowsOf(finally, stepRow))
	table("Tools", rowsOf(g.Tools(), toolRow))
	table("Gates", gateRows(&g.Bus))
	table("Inputs", rowsOf(g.Inputs.Names(), func(name string) row {
		param := g.Inputs.Get(name)
		return row{name: name, text: paramType(param), notes: []string{visibleLines(param.Description)}}
	}))
	table("Triggers", rowsOf(triggers, triggerRow))
}

func triggerRow(data map[string]any) row {
	field := func(label, key string) string {
		text, _ := data[key].(string)
		return only(text != "", label+visible(text))
	}
	firing := field("overlap ", "overlap")
	if data["signal"] == true {
		firing = "sends a signal"
	}
	return row{
		name:  field("", "name"),
		text:  series(field("", "kind")+field(" ", "source"), field("", "zone"), field("days ", "days"), field("from ", "verify"), firing),
		notes: []string{series(field("goal: ", "goal"), field("next at ", "next"))},
	}
}

func plannerRow(p *registry.Planner) row {
	asks := cmp.Or(p.Approval, registry.Never) != registry.Never
	return row{name: p.Name, text: series(
		"priority "+strconv.Itoa(p.Priority), only(asks, "approval "+visible(p.Approval)), only(p.Optional, "optional"))}
}

func stepRow(s *plan.Step) row {
	return row{name: s.ID, text: stepAction(s), notes: []string{
		visibleLines(s.Description), wantedFields(s), only(s.Deciders() != nil, "asks "+stepDeciders(s)), only(s.Poll != nil, "polls "+pollRhythm(s.Poll)), only(s.Lock != nil, "lock "+lockTerms(s.Lock)),
	}}
}

func definitionRow(def *registry.Definition) row {
	r := stepRow(def.Step)
	r.notes = append(r.notes, series(matches(&def.Match),
		only(len(def.DependsOn) > 0, "needs "+join(def.DependsOn, ", ", visible)), only(len(def.Unless) > 0, "unless "+join(def.Unless, " or ", visible))))
	return r
}

func matches(m *registry.Match) string {
	switch {
	case m.Always():
		return "matches every goal"
	case m.Never:
		return "only as a dependency"
	case m.Func != nil:
		return "matches by function"
	}
	return "matches " + join(m.Keywords, " or ", strconv.Quote)
}

func toolRow(t *tool.Tool) row {
	params := join(t.Params.Names(), ", ", func(name string) string { return word(name) + ": " + paramType(t.Params.Get(name)) })
	if t.Params == nil {
		params = "…"
	}
	var undo string
	if t.Compensate != nil && t.Compensate.Name() != "" {
		undo = "undo " + action(t.Compensate)
	}
	return row{name: t.Name, text: "(" + params + ")", notes: []string{
		visibleLines(t.Description), series(only(t.ReadOnly, "read-only"), only(t.Idempotent, "idempotent"), undo),
	}}
}

func paramType(p tool.Param) string {
	text := cmp.Or(join(p.Enum, " | ", literal), visible(p.Type))
	if limits := series(paramRange(p), only(p.Pattern != "", "matches /"+visible(p.Pattern)+"/")); limits != "" {
		text += " (" + limits + ")"
	}
	if p.Default != nil {
		text += " = " + literal(p.Default)
	}
	return text
}

func paramRange(p tool.Param) string {
	length := only(strings.HasPrefix(p.Type, "string") || strings.Contains(p.Type, "[]"), "length ")
	switch {
	case p.Min != nil && p.Max != nil:
		return length + literal(p.Min) + " to " + literal(p.Max)
	case p.Min != nil:
		return length + "at least " + literal(p.Min)
	case p.Max != nil:
		return length + "at most " + literal(p.Max)
	}
	return ""
}

func gateRows(b *bus.Bus) (rows []row) {
	for _, name := range bus.Events(bus.Gate) {
		for _, h := range b.Handlers(bus.Gate, name) {
			rows = append(rows, row{name: h.Name, text: series(name, "priority "+strconv.Itoa(h.Priority))})
		}
	}
	return rows
}
