package plan

import (
	"time"

	"github.com/nexus/nexus/runtime/value"
)

// Tail is the end of what a failed attempt has printed and logged.
type Tail struct {
	Stdout string `json:"stdout,omitzero"`
	Stderr string `json:"stderr,omitzero"`
	Log    string `json:"log,omitzero"` // From nexus.log and print.
}

func (t *Tail) data() any {
	if t == nil {
		return nil
	}
	return value.Fields(map[string]any{"stdout": value.Printable(t.Stdout), "stderr": value.Printable(t.Stderr), "log": value.Printable(t.Log)})
}

// Standing is work that a rollback has left, because it has no undo.
type Standing struct {
	Step      string `json:"step"`
	Item      int    `json:"item,omitzero"`           // From 1; 0 if the step has no items.
	Tool      string `json:"tool,omitzero"`           // Of a call that the step's model has made.
	Child     string `json:"child,omitzero" mask:"-"` // The run that has done the work, whose own result says more.
	Uncertain bool   `json:"uncertain,omitzero"`      // It may or may not have had its effect.
}

func (s Standing) data() any {
	data := value.Fields(map[string]any{"step": s.Step, "tool": s.Tool, "child": s.Child})
	put(data, "item", float64(s.Item))
	put(data, "uncertain", s.Uncertain)
	return data
}

// SkippedUndo marks an [Undo] that is Completed only on a person's word. It stands apart, since programs
// compare those with ==.
type SkippedUndo struct {
	Index int    `json:"index"` // In [Result.Undo].
	By    string `json:"by,omitzero"`
}

// Cancel says who has cancelled a run, and why.
type Cancel struct {
	By     string    `json:"by,omitzero"`
	Reason string    `json:"reason,omitzero"`
	Time   time.Time `json:"time"`
	Error  string    `json:"error,omitzero"` // What the run had failed with before, if it had.
}

func (c *Cancel) data() any {
	if c == nil {
		return nil
	}
	return value.Fields(map[string]any{
		"by": value.Printable(c.By), "reason": value.Printable(c.Reason), "time": timeData(c.Time), "error": value.Printable(c.Error),
	})
}

// Resume says who has carried a run on, other than by an answer, a cancel or a rollback.
type Resume struct {
	By   string    `json:"by"`
	Time time.Time `json:"time"`
}

func (r Resume) data() any {
	return map[string]any{"by": value.Printable(r.By), "time": timeData(r.Time)}
}

// Failures counts what has failed in a run, beside the step that its error names.
type Failures struct {
	Optional int `json:"optional,omitzero"` // Optional steps.
	Items    int `json:"items,omitzero"`
}

// Attention is why a run needs a person. It is empty if it needs none.
type Attention string

// The reasons. Of several, a run has the one that is named last here.
const (
	AttentionQuestion    Attention = "question"    // An approval or an ask is open.
	AttentionInterrupted Attention = "interrupted" // A call has been cut off, or the whole run has.
	AttentionRollback    Attention = "rollback"    // Some of its work could not be undone.
	AttentionUnresumable Attention = "unresumable" // It cannot be carried on as it is stored.
)
