package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// Input is a fact that the machine is told. A run's inputs, in order, are all of its state.
type Input struct {
	At     time.Time
	Effect int // The effect that it answers, or 0.
	Fact   Fact
}

// Fact is what has happened: a type with a name in the past tense, here or in protocol_model.go.
type Fact interface{ fact() }

// Started begins a run.
type Started struct {
	Run      string       `json:"run"`
	Intent   plan.Intent  `json:"intent"`
	Settings Settings     `json:"settings"`
	Finally  []*plan.Step `json:"finally,omitzero"`
	Queued   bool         `json:"queued,omitzero"` // It lies still until it is Resumed.
}

// Settings are the choices that the machine's decisions depend on.
type Settings struct {
	MaxParallel  int           `json:"max_parallel"`
	MaxReplans   int           `json:"max_replans,omitzero"`
	ApprovePlans bool          `json:"approve_plans,omitzero"`
	StepTimeout  time.Duration `json:"step_timeout,omitzero"`
	RunTimeout   time.Duration `json:"run_timeout,omitzero"`
	Synthesis    string        `json:"synthesis,omitzero"`
}

// Planned answers Plan: with a checked plan whose steps are in an order that they can run in, or
// else with the reason that there is none.
type Planned struct {
	Plan    *plan.Plan `json:"plan,omitzero"`
	Ask     string     `json:"ask,omitzero"` // The question of the planner's approval layer.
	Error   string     `json:"error,omitzero"`
	Passed  bool       `json:"passed,omitzero"`  // Every planner passed.
	Mistake bool       `json:"mistake,omitzero"` // The script or the inputs are at fault.
}

// Tested answers Test.
type Tested struct {
	True  bool   `json:"true,omitzero"`
	Error string `json:"error,omitzero"`
}

// Screened answers Screen.
type Screened struct {
	Args     map[string]any `json:"args,omitzero"` // Nil if they are unchanged.
	Question string         `json:"question,omitzero"`
	Error    string         `json:"error,omitzero"` // A veto, or what is wrong with the arguments.
}

// Decided answers Ask, or a question that was left Unanswered.
type Decided struct {
	Request string `json:"request"`
	plan.Decision
}

// Unanswered answers Ask when there is nobody to ask.
type Unanswered struct {
	Request string `json:"request"`
}

// Returned answers Invoke.
type Returned struct {
	Output  any      `json:"output,omitzero"`
	Cut     bool     `json:"cut,omitzero"` // The output is only the tail of what a command printed.
	Failure Failure  `json:"failure,omitzero"`
	Error   string   `json:"error,omitzero"`
	Trace   []string `json:"trace,omitzero"`
}

// Failure says how a call failed.
type Failure string

// The ways in which a call can fail.
const (
	Transient Failure = "transient" // It may be tried again.
	Permanent Failure = "permanent" // Trying again would not help.
	Unsure    Failure = "unsure"    // It timed out, say: it may be tried again, and may have been done.
	Withheld  Failure = "withheld"  // It was done, but a gate vetoed its result.
	Stopped   Failure = "stopped"   // It was stopped while it ran.
	Unstarted Failure = "unstarted" // It was stopped before it began.
)

// Deferred answers an Invoke that a driver on its way out has not begun. It is asked for again when
// the run is Resumed, where any other Invoke would be in doubt.
type Deferred struct{}

// Lost answers an Invoke whose performer has died, while the run's driver lives.
type Lost struct{}

// Woke answers Sleep.
type Woke struct{}

// Cancelled asks the run to stop and roll back.
type Cancelled struct {
	Reason string `json:"reason,omitzero"`
}

// Resumed takes up a run that has been replayed from its inputs, with what a person has decided.
// See [Machine.Check].
type Resumed struct {
	Answer *Decided   `json:"answer,omitzero"`
	Cancel *Cancelled `json:"cancel,omitzero"`
	Retry  []string   `json:"retry,omitzero"` // Steps that were interrupted, or failed.
	Skip   []string   `json:"skip,omitzero"`
	By     string     `json:"by,omitzero"` // Who said to retry or skip.
	Reload *Reload    `json:"reload,omitzero"`
}

// Reload is what a run takes from a newer script than it began with, besides a new plan.
type Reload struct {
	Settings      Settings                `json:"settings"`
	Finally       []*plan.Step            `json:"finally,omitzero"`
	Compensations map[string]*plan.Action `json:"compensations,omitzero"` // By step.
}

func (*Resumed) fact()    {}
func (*Started) fact()    {}
func (*Planned) fact()    {}
func (*Tested) fact()     {}
func (*Screened) fact()   {}
func (*Decided) fact()    {}
func (*Unanswered) fact() {}
func (*Returned) fact()   {}
func (*Deferred) fact()   {}
func (*Lost) fact()       {}
func (*Woke) fact()       {}
func (*Cancelled) fact()  {}

// Effect is something that the machine wants done. Its ID is unique within the run.
type Effect struct {
	ID int
	Op Op
}

// Op is what is to be done: a type with a name in the imperative, here or in protocol_model.go.
type Op interface{ op() }

// Plan asks the planners.
type Plan struct {
	Request   plan.Request
	Inputs    map[string]any  // The part of the context that the run was started with.
	Completed map[string]bool // The ids of the steps that earlier plans completed.
	Stands    bool            // Previous is a model's plan, which is not paid for twice: ask no planner.
	Previous  *plan.Plan      // After a reload: the plan to bring up to date if every planner passes.
}

// Test evaluates a step's when function.
type Test struct {
	Step      string
	Predicate plan.Predicate
}

// The origins of a call.
const (
	FromStep         = "step"
	FromCompensation = "compensation"
	FromModel        = "model"
	FromFunction     = "call"
)

// Call is one attempt at an action whose bindings have been resolved.
type Call struct {
	Step    string
	Item    int // From 1; 0 if the step has no items.
	Origin  string
	Action  plan.Action
	Args    map[string]any
	Key     string
	Attempt int
	Undoing bool // It is a compensation, or is made from within one.
	ByModel bool // A model planned the step.

	Output    any          // In a compensation.
	Uncertain bool         // In a compensation.
	Result    *plan.Result // In a finally step.
}

// Screen converts a call's arguments, passes it through the gates, and checks them again.
type Screen struct{ Call }

// Invoke makes a call. It alone changes the world, so the inputs that led to it must be on disk
// first. It is always answered, also after a Stop.
type Invoke struct{ Call }

// Ask puts a question to whoever answers the event.
type Ask struct {
	Request string
	Event   Emit
}

// Sleep waits for a time.
type Sleep struct {
	Until time.Time
	Delay bool // It holds work back, where any other is a deadline.
}

// Stop ends the effect that has its ID.
type Stop struct{}

// Emit publishes an event. It has no ID, and no answer.
type Emit struct {
	Name    string
	Fields  func() map[string]any // Called only if somebody listens.
	Payload any
}

// End says that the run has ended, or can only wait for a person. It has no ID, and no answer.
type End struct{ Result *plan.Result }

func (*Plan) op()   {}
func (*Test) op()   {}
func (*Screen) op() {}
func (*Invoke) op() {}
func (*Ask) op()    {}
func (*Sleep) op()  {}
func (*Stop) op()   {}
func (*Emit) op()   {}
func (*End) op()    {}
