package plan

import (
	"time"

	"github.com/nexus/nexus/runtime/value"
)

// Await is what a step waits for, in the place of an action. It has one of its fields or, if the step
// waits only for its Approve, none. The step's own Timeout bounds the wait, and no default does.
type Await struct {
	Sleep  any   `json:"sleep,omitzero"`  // A duration, an RFC 3339 time, or a binding to either.
	Signal any   `json:"signal,omitzero"` // A name, or a binding.
	Ask    *Ask  `json:"ask,omitzero"`
	Hold   *Lock `json:"hold,omitzero"` // The run keeps it until it has ended. Its own Timeout bounds the wait.
}

// AwaitHold is the [Await.Kind] of a step that takes a lock for its run. Its wait is a [WaitLock].
const AwaitHold = "hold"

// Ask is a question that a person answers with values.
type Ask struct {
	Question any            `json:"question"` // A string or a binding.
	Returns  map[string]any `json:"returns"`  // The fields, as a script writes params.
	Deciders *Deciders      `json:"deciders,omitzero"`
}

// Poll repeats an action until its output is true, in the sense of a step's When.
type Poll struct {
	Every   time.Duration `json:"every"`            // From the end of one try to the next.
	Timeout time.Duration `json:"timeout,omitzero"` // From the first try; zero for none.
}

// Kind returns [WaitSleep], [WaitSignal], [WaitAsk], [AwaitHold] or "approve": the field that a script would write.
func (a *Await) Kind() string {
	switch {
	case a.Sleep != nil:
		return WaitSleep
	case a.Signal != nil:
		return WaitSignal
	case a.Ask != nil:
		return WaitAsk
	case a.Hold != nil:
		return AwaitHold
	}
	return "approve"
}

// Bindable returns the parts that may hold bindings: Sleep, Signal, the question of Ask, and the name of Hold.
func (a *Await) Bindable() []any {
	if a.Ask != nil {
		return []any{nil, nil, a.Ask.Question, nil}
	}
	return []any{a.Sleep, a.Signal, nil, a.Hold.Bindable()}
}

// The values of [Wait.Kind].
const (
	WaitPlan        = "plan"
	WaitTool        = "tool"
	WaitInterrupted = "interrupted"
	WaitAsk         = "ask"
	WaitSleep       = "sleep"
	WaitSignal      = "signal"
	WaitPoll        = "poll"
	WaitLock        = "lock"
	WaitChild       = "child"
)

// Wait is something that a run waits for: a person's answer, a time, a signal, a lock or a child run.
type Wait struct {
	ID       string    `json:"ID" mask:"-"`
	Kind     string    `json:"Kind" mask:"-"`
	Question string    `json:"Question"`
	Step     string    `json:"Step"`
	Expires  time.Time `json:"Expires"` // Zero for never. A sleep ends then.

	Item   int       `json:"item,omitzero"`   // From 1.
	Signal string    `json:"signal,omitzero"` // Its name.
	Next   time.Time `json:"next,omitzero"`   // A poll's next try; zero if it expires first.
	Ask    *Ask      `json:"ask,omitzero"`
	Lock   string    `json:"lock,omitzero"`           // Its name.
	Child  string    `json:"child,omitzero" mask:"-"` // The run that is waited for or, of a question, the one below this that asks it. Step is then that one's.

	ItemName string `json:"item_name,omitzero"` // Of a question about an item: that item, as text.

	// These are of an ask that is a tool's: whether a "step" or a "model" has called that, and the sub-agent, if any.
	Origin string `json:"origin,omitzero" mask:"-"`
	Tool   string `json:"tool,omitzero"`
	Agent  string `json:"agent,omitzero"`

	Deciders *Deciders `json:"deciders,omitzero"` // Of a question that not everybody may answer.

	Delivered bool `json:"delivered,omitzero"` // Its signal has come, and is taken when the run is next driven.
}

// ForPerson reports whether it is a question.
func (w Wait) ForPerson() bool {
	return w.Kind != WaitSleep && w.Kind != WaitSignal && w.Kind != WaitPoll && w.Kind != WaitLock && w.Kind != WaitChild
}

// Data returns the wait as a plain value.
func (w Wait) Data() map[string]any {
	data := value.Fields(map[string]any{
		"id": w.ID, "kind": w.Kind, "question": value.Printable(w.Question), "step": w.Step, "expires": timeData(w.Expires),
		"signal": w.Signal, "next": timeData(w.Next), "lock": w.Lock, "child": w.Child, "item_name": value.Printable(w.ItemName),
		"origin": w.Origin, "tool": w.Tool, "agent": w.Agent,
	})
	if put(data, "delivered", w.Delivered); w.Deciders != nil {
		data["deciders"] = w.Deciders.Data()
	}
	if put(data, "item", float64(w.Item)); w.Ask != nil {
		data["returns"] = w.Ask.Returns
	}
	return data
}

// Decision answers a question.
type Decision struct {
	Approved bool   `json:"approved"`
	Reason   string `json:"reason,omitzero"`
	By       string `json:"by,omitzero"`

	Person *Person `json:"person,omitzero"` // Set if By is proved.
}

// Reply answers an [Ask]. To refuse one takes a [Decision].
type Reply struct {
	Values map[string]any `json:"values"`
	By     string         `json:"by,omitzero"`

	Person *Person `json:"person,omitzero"` // Set if By is proved.
}

// Approval is a question with its answer.
type Approval struct {
	Wait
	Decision
	Time  time.Time `json:"Time"`
	Reply *Reply    `json:"reply,omitzero"` // Of an ask that got one.
}

// Action returns what was decided about an interrupted call, "retry" or "skip". Of another question it is "".
func (a Approval) Action() string {
	switch {
	case a.Kind != WaitInterrupted:
		return ""
	case a.Approved:
		return "retry"
	}
	return "skip"
}

func (a Approval) data() any {
	data := a.Data()
	data["action"] = a.Action()
	data["approved"], data["reason"], data["by"], data["time"] = a.Approved, a.Reason, a.By, timeData(a.Time)
	if data = value.Fields(data); a.Reply != nil {
		data["values"] = a.Reply.Values
	}
	return data
}
