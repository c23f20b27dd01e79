package term

import (
	"errors"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// rejectWord refuses an ask when it is typed in the place of a value. A reason may follow it.
const rejectWord = "/reject"

// fillIn prompts for each of an ask's fields. It returns a [plan.Reply], a [plan.Decision] that
// refuses, or nil if the input ends or stopped reports true.
func (c *Console) fillIn(e event, stopped func() bool) any {
	returns, _ := e.Fields["returns"].(map[string]any)
	fields, err := tool.ParamsFromData(returns)
	if err != nil {
		return nil // Masking has spoilt a field, so the question is left to nexus reply.
	}
	c.openPrompt(e, (*update).formHeading)
	defer c.closePrompt()
	values := map[string]any{}
	for _, name := range fields.Names() {
		field := fields.Get(name)
		for intro := fieldIntro(name, field); ; {
			line, ok := c.readAnswer(e, stopped, func(u *update) {
				intro(u)
				u.hang(u.mark(markAsking)+" ", "  ", bold, word(name)+":")
			})
			if !ok {
				return nil
			}
			if first, reason, _ := strings.Cut(line, " "); first == rejectWord {
				return plan.Decision{By: User(), Reason: strings.TrimSpace(reason)}
			}
			if err = readField(name, field, line, values); err == nil {
				break
			}
			intro = func(u *update) { u.hang("  "+u.mark(markFailed)+" ", "    ", normal, visibleLines(err.Error())) }
		}
	}
	return plan.Reply{Values: values, By: User()}
}

func (u *update) formHeading() {
	u.add("")
	expires := u.timeOf("expires")
	model := askingModel(u.text("origin"), u.text("agent"))
	u.heading(u.paint(bold, "Step "+u.place().name()+u.asker()), only(model != "", "asked by "+model), only(!expires.IsZero(), "open until "+stampFrom(u.Time.Local())(expires)))
	u.hang("  ", "  ", normal, visibleLines(u.text("question")))
	u.hang("  ", "  ", dim, rejectWord+" [REASON] refuses, and Ctrl-D leaves the question open.")
	u.add("")
}

// askingModel tells the reader that a question is not the script's own.
func askingModel(origin, agent string) string {
	if agent != "" {
		return "sub-agent " + visible(agent)
	}
	return only(origin == "model", "its model")
}

var timeExamples = map[string]string{"date": "as in 2026-03-29", "time": "as in 2026-03-29 14:30+02:00"}

func fieldIntro(name string, field tool.Param) func(*update) {
	return func(u *update) {
		u.hang("  ", "    ", dim, series(fieldText(name, field),
			only(field.Enum == nil, timeExamples[strings.TrimRight(field.Type, "[]?")]),
			only(field.Default != nil, "Enter takes the default"),
			only(field.Default == nil && !isRequired(field), "Enter leaves it out"),
			only(isList(field), "separate items by commas, or write JSON")))
	}
}

// fieldText describes a field of an ask on one line.
func fieldText(name string, field tool.Param) string {
	return word(name) + ": " + paramType(field) + only(field.Description != "", "  # "+visible(field.Description))
}

func fieldList(ask *plan.Ask) string {
	fields, err := tool.ParamsFromData(ask.Returns)
	if err != nil { // A default in which a secret is masked may no longer keep its limits.
		return literal(ask.Returns)
	}
	return join(fields.Names(), "\n", func(name string) string { return fieldText(name, fields.Get(name)) })
}

func isRequired(field tool.Param) bool {
	return field.Default == nil && !strings.HasSuffix(field.Type, "?")
}

func isList(field tool.Param) bool { return strings.Contains(field.Type, "[]") }

// readField checks what was typed for a field, and adds it to the values.
func readField(name string, field tool.Param, line string, values map[string]any) error {
	if line == "" && isRequired(field) {
		return errors.New("it needs a value")
	} else if line == "" {
		return nil // The run fills the default in, since this copy of it may be masked.
	}
	v, err := typedValue(field, line)
	if err != nil {
		return err
	}
	alone, err := tool.NewParams(map[string]tool.Param{name: field})
	if err != nil {
		return err
	}
	checked, err := alone.Check("field", map[string]any{name: v})
	if err == nil {
		values[name] = checked[name]
	}
	return err
}

// typedValue reads a line as a person would mean it for the field. The check makes numbers of text.
func typedValue(field tool.Param, line string) (any, error) {
	switch kind := strings.TrimSuffix(field.Type, "?"); {
	case kind == "object" || isList(field) && line[0] == '[':
		return value.Decode([]byte(line))
	case isList(field):
		return value.ListOf(strings.Split(line, ","), func(item string) any { return strings.TrimSpace(item) }), nil
	case kind == "boolean":
		if yes, known := yesOrNo(line); known {
			return yes, nil
		}
	case kind == "any":
		if v, err := value.Decode([]byte(line)); err == nil {
			return v, nil
		}
	}
	return line, nil
}
