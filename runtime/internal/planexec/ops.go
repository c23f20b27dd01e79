//nolint:revive // Task says what the methods of its types do.
package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// Effect is something that the machine wants done. Its ID is unique within the run.
type Effect struct {
	ID int
	Op Op
}

// Op is what is to be done: a type with a name in the imperative.
type Op interface{ op() }

// answerable is an op that has an ID of its own, and gets an answer.
type answerable interface {
	Op
	Subject() Subject
}

// Task is an op that a driver hands to the performer. Its methods are all that a driver needs to
// know of it. Temporal's histories hold tasks, so their fields keep their names.
type Task interface {
	answerable
	// Outward reports whether the world would notice the task, were its cause lost in a crash.
	Outward() bool
	// Failed returns its answer if it cannot be performed.
	Failed(why string) Fact
}

// Plan asks the planners.
type Plan struct {
	Request      plan.Request    `json:"Request"`
	Inputs       map[string]any  `json:"Inputs"`      // The part of the context that the run was started with.
	Completed    map[string]bool `json:"Completed"`   // The ids of the steps that earlier plans completed.
	KeepPrevious bool            `json:"Stands"`      // Previous is a model's plan, which is not paid for twice: ask no planner.
	Previous     *plan.Plan      `json:"Previous"`    // After a reload: the plan to bring up to date if every planner passes.
	At           Moment          `json:"At,omitzero"` // Of the request's past, if it has one. Completed is then left to that.
}

// Whole returns the op with its past filled in.
func (p *Plan) Whole() *Plan {
	if p.Request.Past == nil {
		return p
	}
	whole := *p
	whole.Request, whole.At, whole.Completed = *p.Request.Whole(), Moment{}, map[string]bool{}
	steps := whole.Request.Steps
	if replan := whole.Request.Replan; replan != nil {
		steps = replan.Steps
	}
	for _, s := range steps {
		if s.Status == plan.Completed {
			whole.Completed[s.ID] = true
		}
	}
	return &whole
}

// isRepeatOf reports whether two requests are for the same plan of a run. Nil is that of no plan.
func (p *Plan) isRepeatOf(other *Plan) bool {
	return p == other || p != nil && other != nil && p.Subject() == other.Subject()
}

// NeedsNoApproval reports whether an answer to the request does nothing, and lets no failure pass.
func (p *Plan) NeedsNoApproval(answer *plan.Plan) bool { return answer.Done && p.Request.Replan == nil }

func (*Plan) op()                    {}
func (*Plan) Outward() bool          { return false }
func (*Plan) Failed(why string) Fact { return &Planned{Error: why} }

func (p *Plan) Subject() Subject {
	if replan := p.Request.Replan; replan != nil {
		return Subject{Kind: aboutPlan, Attempt: replan.Attempt}
	}
	return Subject{Kind: aboutPlan, Item: p.Request.Round}
}

// Test evaluates a step's when function.
type Test struct {
	Step      string         `json:"Step"`
	Predicate plan.Predicate `json:"Predicate"`
}

func (*Test) op()                    {}
func (*Test) Outward() bool          { return false }
func (*Test) Failed(why string) Fact { return &Tested{Error: why} }
func (t *Test) Subject() Subject     { return Subject{Kind: aboutWhen, Step: t.Step} }

// The origins of a call.
const (
	FromStep         = "step"
	FromCompensation = "compensation"
	FromModel        = "model"
	FromFunction     = "call"
)

// Call is one attempt at an action whose bindings have been resolved.
type Call struct {
	Step    string         `json:"Step"`
	Item    int            `json:"Item"` // From 1; 0 if the step has no items.
	Origin  string         `json:"Origin"`
	Action  plan.Action    `json:"Action"`
	Args    map[string]any `json:"Args"`
	Key     string         `json:"Key"`
	Attempt int            `json:"Attempt"`
	Undoing bool           `json:"Undoing"` // It is a compensation, or is made from within one.
	ByModel bool           `json:"ByModel"` // A model planned the step.

	Series int    `json:"series,omitzero"` // Of an Invoke: unique in the run, but the same when an interrupted one is repeated.
	During int    `json:"during,omitzero"` // Of a model's call: the attempt of its step.
	Owner  string `json:"owner,omitzero"`  // Of its step's lock, if it has one or is a child step's. It is the same in every plan.

	Agents []string `json:"agents,omitzero"` // The sub-agents that it is made within, the outermost first.

	Output    any          `json:"Output"`            // In a compensation.
	Uncertain bool         `json:"Uncertain"`         // In a compensation.
	StepKey   string       `json:"step_key,omitzero"` // In a compensation: the key of the work that it undoes.
	Result    *plan.Result `json:"Result"`            // In a finally step.
}

// CallOf returns the call that a task is a part of, or nil.
func CallOf(t Task) *Call {
	if part, ok := t.(interface{ call() *Call }); ok {
		return part.call()
	}
	return nil
}

func (c *Call) call() *Call { return c }

// Screen converts a call's arguments, passes it through the gates, and checks them again.
type Screen struct{ Call }

func (*Screen) op()                    {}
func (*Screen) Outward() bool          { return false }
func (*Screen) Failed(why string) Fact { return &Screened{Error: why} }
func (s *Screen) Subject() Subject     { return s.subject(aboutGates) }

// Invoke makes a call. It alone changes the world. It is always answered, also after a Stop.
type Invoke struct{ Call }

func (*Invoke) op()                    {}
func (*Invoke) Outward() bool          { return true }
func (*Invoke) Failed(why string) Fact { return &Returned{Failure: Permanent, Error: why} }
func (i *Invoke) Subject() Subject     { return i.subject(aboutCall) }

// ScreenResult passes what a sub-agent or a person has given for a call through the gates.
type ScreenResult struct {
	Call
	Given Returned `json:"given"`
}

func (*ScreenResult) op()                {}
func (*ScreenResult) Outward() bool      { return false }
func (s *ScreenResult) Subject() Subject { return s.subject(aboutResult) }

func (s *ScreenResult) Failed(why string) Fact {
	if s.Given.Failure == "" {
		return &Returned{Failure: Withheld, Error: why}
	}
	return &Returned{Failure: Permanent, Error: why, Fatal: s.Given.Fatal}
}

// Complete asks a model: for the next turn of a model step or a sub-agent or, with no Task, for the run's answer.
// The wording of the prompt is the performer's, so it is no part of a journal's meaning.
type Complete struct {
	Call                          // The step's, or that of the sub-agent's tool.
	Task        *plan.ModelTask   `json:"Task"`
	Description string            `json:"Description"`
	ItemValue   any               `json:"ItemValue"`
	Iteration   int               `json:"Iteration"` // From 1.
	Results     []plan.StepResult `json:"Results"`
	Skills      []model.Skill     `json:"Skills"`
	Turns       []model.Message   `json:"Turns"` // The step's so far, or the chat's.
	Timeout     time.Duration     `json:"Timeout"`

	History     []model.Message `json:"history,omitzero"`     // Of a model step in a chat.
	Attachments any             `json:"attachments,omitzero"` // The task's, with their bindings resolved.
}

// Agent returns the name of the sub-agent whose turn it is, or "".
func (c *Complete) Agent() string { return c.Action.Tool }

func (*Complete) op()                    {}
func (*Complete) Outward() bool          { return true }
func (*Complete) Failed(why string) Fact { return &Replied{Failure: Permanent, Error: why} }
func (c *Complete) Subject() Subject     { return c.subject(aboutModel) }

// Ask puts a question to whoever answers the event.
type Ask struct {
	Request string
	Event   Emit
	subject Subject
}

func (*Ask) op()                  {}
func (*Ask) Outward() bool        { return true }
func (a *Ask) Failed(string) Fact { return &Unanswered{Request: a.Request} }
func (a *Ask) Subject() Subject   { return a.subject }

// The other ops are the driver's own to carry out.

// Sleep waits for a time.
type Sleep struct {
	Until   time.Time
	Delay   bool // It holds a retry back.
	Wait    bool // It ends a step's wait. One that is neither of these is a deadline in real time, even in a test.
	subject Subject
}

func (*Sleep) op()                {}
func (s *Sleep) Subject() Subject { return s.subject }

// Listen waits for a signal, until it is answered or stopped, however long the run rests. A resume
// asks for it again. The signal that answers it is used up, unless the same input stops it.
type Listen struct {
	Name    string
	Expires time.Time // A signal that is sent later is not for it. Zero for never.
	subject Subject
}

func (*Listen) op()                {}
func (l *Listen) Subject() Subject { return l.subject }

// Spawn starts a child run, unless there is one with that id. It is answered once the child is stored.
type Spawn struct {
	Run       string         `json:"run"`
	Script    string         `json:"script,omitzero"` // An absolute path, or "" for the parent's own.
	Goal      string         `json:"goal"`
	Inputs    map[string]any `json:"inputs,omitzero"`
	Parent    *Parent        `json:"parent"`
	Withdrawn bool           `json:"withdrawn,omitzero"` // It is asked for again after a cancel: find the child, but start none.
	subject   Subject
}

func (*Spawn) op()                {}
func (s *Spawn) Subject() Subject { return s.subject }

// The next four have no ID and are never asked for again, so a driver must make each as lasting as
// the input that causes it. Letters are their only answers.

// Send has a letter delivered to another run.
type Send struct {
	To     string
	Letter Letter
}

// Acquire asks for a lock.
type Acquire struct{ LockRequest }

// LockRequest is a run's place among the holders and waiters of a lock.
type LockRequest struct {
	Ticket string `json:"ticket"` // Unique among all runs.
	Name   string `json:"name"`
	Slots  int    `json:"slots"`

	// Owner is what keeps the lock until it ends: for a hold the run, and else the key of the step's work.
	// Within is the owners that cannot end while the request waits, the outermost first.
	Owner  string   `json:"owner"`
	Within []string `json:"within"`

	Run     string `json:"run"`
	Step    string `json:"step"`
	Item    int    `json:"item,omitzero"`
	Since   int64  `json:"since"`            // In microseconds since 1970.
	Expires int64  `json:"expires,omitzero"` // It is not granted later than this. Zero for never.
}

// Release gives a lock back, or withdraws the request for it.
type Release struct{ Name, Ticket string }

// Expire ends a request with [LockExpired], unless it has been granted or is gone.
type Expire struct{ Name, Ticket string }

func (*Send) op()    {}
func (*Acquire) op() {}
func (*Release) op() {}
func (*Expire) op()  {}

// Stop ends the effect that has its ID.
type Stop struct{}

func (*Stop) op() {}

// Emit publishes an event. It has no ID, and no answer.
type Emit struct {
	Name    string
	Fields  func() map[string]any // Called only if somebody listens.
	Payload any
}

func (*Emit) op() {}

// End says that the run has ended, or rests. It has no ID, and no answer.
type End struct {
	Result *plan.Result
	Wake   time.Time // When it is to be Resumed if nothing comes sooner; zero for never.
}

func (*End) op() {}
