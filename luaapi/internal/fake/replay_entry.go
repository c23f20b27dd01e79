package fake

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/compare"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/value"
)

// anything stands for any text in what an entry expects or, alone, for any value.
const anything = "[any]"

// stopped is the failure of a call that a cancel or a timeout from outside has ended.
const stopped = "stopped"

// kind is what an entry is the outcome of.
type kind string

const (
	ofCall     kind = "call"
	ofQuestion kind = "question"
	ofModel    kind = "model request"
	ofSignal   kind = "signal"
	ofCancel   kind = "cancel"
	ofHalt     kind = "halt" // It has caught a step that was about to begin.
)

// asked lists the fields in which a request must be what its entry expects.
func (k kind) asked() []string {
	switch k {
	case ofCall:
		return []string{"tool", "command", "args", "cwd", "stdin"}
	case ofQuestion:
		return []string{"question"}
	case ofModel:
		return []string{"model", "agent"}
	case ofSignal:
		return []string{"signal"}
	}
	return nil
}

// place is whose an entry or a request is.
type place struct {
	child, step string
	item        int
	undo        bool
}

func (p place) String() string {
	text := "the run"
	if p.step != "" {
		text = fmt.Sprintf("step %q", p.step)
	}
	if p.item > 0 {
		text = fmt.Sprintf("item %d of %s", p.item, text)
	}
	if p.undo {
		text = "the undo of " + text
	}
	if p.child != "" {
		text += fmt.Sprintf(" in the child %q", p.child)
	}
	return text
}

// Entry is one outcome in a replay.
type Entry struct {
	Child string `key:"child"`
	Step  string `key:"step"`
	Undo  string `key:"undo"`
	Item  int    `key:"item" min:"1"`

	Planning bool `key:"planning"` // It is a planner's call.

	Tool     string         `key:"tool"`
	Command  any            `key:"command"`
	Args     map[string]any `key:"args"`
	Cwd      any            `key:"cwd"`
	Stdin    any            `key:"stdin"`
	Question string         `key:"question"`
	Model    string         `key:"model" oneof:"step plan synthesis"`
	Agent    string         `key:"agent"`
	Signal   string         `key:"signal"`
	Cancel   bool           `key:"cancel"`
	Halted   bool           `key:"halted"`

	Output   any            `key:"output"`
	Error    string         `key:"error"`
	Failure  string         `key:"failure" oneof:"permanent uncertain withheld stopped"`
	Approved bool           `key:"approved"`
	Values   map[string]any `key:"values"`
	Reason   string         `key:"reason"`
	By       string         `key:"by"`
	Person   any            `key:"person"`
	Reply    any            `key:"reply"`
	Usage    map[string]any `key:"usage"`
	Value    any            `key:"value"`
	Times    int            `key:"times" min:"1" max:"100000"`
	Repeats  bool           `key:"repeats"`

	kind kind
	want map[string]any // Of its request.
}

// Decode implements [decode.Decoder].
func (e *Entry) Decode(v any) (err error) {
	if err := decode.Table(v, e); err != nil {
		return err
	}
	fields, _ := v.(map[string]any)
	if output, given := fields["output"]; given {
		e.Output = value.OrNull(output)
	}
	kinds := map[string]kind{"tool": ofCall, "command": ofCall, "question": ofQuestion, "model": ofModel, "signal": ofSignal, "cancel": ofCancel, "halted": ofHalt}
	if maps.DeleteFunc(kinds, func(key string, _ kind) bool { return fields[key] == nil || fields[key] == false }); len(kinds) != 1 {
		return errors.New("want exactly one of tool, command, question, model, signal, cancel and halted")
	}
	for _, e.kind = range kinds {
		e.want = e.kind.pick(fields)
	}
	switch {
	case e.Step != "" && e.Undo != "":
		return errors.New("give step or undo, not both")
	case e.Planning && (e.Tool == "" || e.Step != "" || e.Undo != ""):
		return errors.New("planning goes with a tool, and with no step")
	case e.Step == "" && e.Undo == "" && !e.Planning && (e.kind == ofCall || e.kind == ofSignal || e.kind == ofHalt || e.Model == "step"):
		return errors.New(`missing field "step"`)
	case e.Failure != "" && e.Failure != stopped && e.Error == "":
		return errors.New("a failure needs an error")
	case e.kind == ofModel && e.Error == "":
		e.Reply, err = ModelReply(e.replyWithUsage())
	}
	return decode.In("reply", err)
}

func (e *Entry) replyWithUsage() any {
	fields, isTable := e.Reply.(map[string]any)
	if e.Usage == nil || e.Reply == nil {
		return e.Reply
	} else if fields = maps.Clone(fields); !isTable {
		fields = map[string]any{"content": e.Reply}
	}
	fields["usage"] = e.Usage
	return fields
}

func (e *Entry) place() place { return place{e.Child, cmp.Or(e.Step, e.Undo), e.Item, e.Undo != ""} }

// pick returns the fields that are compared, in one form for entries and events.
func (k kind) pick(fields map[string]any) map[string]any {
	picked := pick(fields, k.asked()...)
	if script, ok := picked["command"].(string); ok {
		picked["command"] = strings.TrimSpace(script)
	}
	if picked["command"] != nil {
		delete(picked, "tool")
	}
	if args, _ := picked["args"].(map[string]any); len(args) == 0 {
		delete(picked, "args")
	}
	return picked
}

// describe names a request, or the entry that expects it.
func describe(k kind, p place, fields map[string]any) string {
	for _, key := range []string{"tool", "command", "question", "signal"} {
		if v := fields[key]; v != nil {
			return fmt.Sprintf("the %s of %s (%s)", k, p, strings.SplitN(value.Text(v), "\n", 2)[0])
		}
	}
	return fmt.Sprintf("the %s of %s", k, p)
}

func (e *Entry) String() string { return describe(e.kind, e.place(), e.want) }

// diff returns how a request differs from what the entry expects, or "".
func (e *Entry) diff(got map[string]any) string {
	return compare.Equal(overlooking(got, e.want), e.want)
}

// overlooking returns got with each part that fits a wildcard of want written as that.
func overlooking(got, want any) any {
	switch want := want.(type) {
	case string:
		if text, ok := got.(string); want == anything || ok && fits(text, want) {
			return want
		}
	case []any:
		if list, ok := got.([]any); ok {
			list = slices.Clone(list)
			for i := range min(len(list), len(want)) {
				list[i] = overlooking(list[i], want[i])
			}
			return list
		}
	case map[string]any:
		if object, ok := got.(map[string]any); ok {
			fields := make(map[string]any, len(object))
			for key, field := range object {
				fields[key] = overlooking(field, want[key])
			}
			return fields
		}
	}
	return got
}

func fits(text, pattern string) bool {
	pieces := strings.Split(pattern, anything)
	rest, ok := strings.CutPrefix(text, pieces[0])
	if len(pieces) == 1 {
		return text == pattern
	}
	for _, piece := range pieces[1 : len(pieces)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, piece)
		}
	}
	return ok && strings.HasSuffix(rest, pieces[len(pieces)-1])
}
