package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// Input is a fact that the machine is told. A run's inputs, in order, are all of its state.
type Input struct {
	At     time.Time
	Effect int     // The effect that it answers, or 0.
	About  Subject // What that effect, or the question that it decides, is about.
	Fact   Fact
}

// Fact is what has happened: a type with a name in the past tense. Facts are stored, so their
// fields keep their names.
type Fact interface{ fact() }

// Started begins a run.
type Started struct {
	Run      string       `json:"run"`
	Rules    Rules        `json:"rules,omitzero"` // The first rules stored none.
	Intent   plan.Intent  `json:"intent"`
	Settings Settings     `json:"settings"`
	Finally  []*plan.Step `json:"finally,omitzero"`
	Queued   bool         `json:"queued,omitzero"` // It does nothing until it is Resumed.
	Parent   *Parent      `json:"parent,omitzero"`

	TraceParent string `json:"traceparent,omitzero"` // The span that it was started within, as W3C writes it.
	StartedBy   string `json:"started_by,omitzero"`  // A child has its parent's.

	// PeopleOnly keeps the run's questions from its script's handlers. A cancel or a relative's letter may set it later.
	PeopleOnly bool `json:"people_only,omitzero"`
}

// Settings are the choices that the machine's decisions depend on.
type Settings struct {
	MaxParallel  int           `json:"max_parallel"`
	MaxReplans   int           `json:"max_replans,omitzero"`   // Zero turns replanning off.
	ApprovePlans bool          `json:"approve_plans,omitzero"` // Ask about every plan, after its planner's own approval.
	StepTimeout  time.Duration `json:"step_timeout,omitzero"`  // Of each attempt, unless its step or tool has one. None unless positive.
	RunTimeout   time.Duration `json:"run_timeout,omitzero"`   // Not counting the time in which the run only waits. None unless positive.
	Synthesis    string        `json:"synthesis,omitzero"`     // "always", "never", or "auto": a model writes the answer if the run has used one.
	MaxRounds    int           `json:"max_rounds,omitzero"`
}

// Planned answers Plan: with a checked plan whose steps are in an order that they can run in, or
// else with the reason that there is none.
type Planned struct {
	Plan    *plan.Plan `json:"plan,omitzero"`
	Ask     string     `json:"ask,omitzero"` // The question of the planner's approval layer.
	Error   string     `json:"error,omitzero"`
	Passed  bool       `json:"passed,omitzero"`  // Every planner passed.
	Reasons string     `json:"reasons,omitzero"` // Theirs for that, if they gave any.
	Mistake bool       `json:"mistake,omitzero"` // The script or the inputs are at fault.

	Restricted []Restricted `json:"restricted,omitzero"` // The gates' other questions.
	Lookups    []Lookup     `json:"lookups,omitzero"`    // They are kept only for a test to replay.
}

// Lookup is a call of a tool by a planner, or by a gate of its plan.
type Lookup struct {
	Tool    string         `json:"tool"`
	Args    map[string]any `json:"args,omitzero"`
	Output  any            `json:"output,omitzero"`
	Error   string         `json:"error,omitzero"`
	Failure Failure        `json:"failure,omitzero"`
	Cut     bool           `json:"cut,omitzero"` // There was no room for more than its tool, nor for any later call.
}

// Asks reports whether the planner's approval layer has any question.
func (p *Planned) Asks() bool { return p.Ask != "" || p.Restricted != nil }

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

	Restricted []Restricted `json:"restricted,omitzero"` // The gates' other questions.
}

// Decided answers Ask, or a question that was left Unanswered.
type Decided struct {
	Request string `json:"request"`
	plan.Decision
	Values map[string]any `json:"values,omitzero"` // They have been checked. Without them, an ask can only be refused.
}

// Unanswered answers Ask when there is nobody to ask.
type Unanswered struct {
	Request string `json:"request"`
}

// Returned answers Invoke, or ScreenResult.
type Returned struct {
	Output  any        `json:"output,omitzero"`
	Cut     bool       `json:"cut,omitzero"` // The output is only the tail of what a command printed.
	Failure Failure    `json:"failure,omitzero"`
	Error   string     `json:"error,omitzero"`
	Trace   []string   `json:"trace,omitzero"`
	Tail    *plan.Tail `json:"tail,omitzero"` // Of one that has failed.

	Attachments []model.Attachment `json:"attachments,omitzero"` // For the model that has made the call.
	Delegation  *Delegation        `json:"delegation,omitzero"`  // The call has done nothing yet, and goes on in the machine.
	Fatal       bool               `json:"fatal,omitzero"`       // Its failure is its step's, and not for a model to deal with.
}

// Delegation says who is to give a call's output: a sub-agent, or else a person.
type Delegation struct {
	Agent *plan.ModelTask `json:"agent,omitzero"` // Its tools are names.
	Ask   *plan.Ask       `json:"ask,omitzero"`   // Its question is text.
}

// Failure says how a call failed.
type Failure string

// The ways in which a call can fail.
const (
	Transient Failure = "transient" // It may be tried again.
	Permanent Failure = "permanent" // Trying again would not help.
	Unsure    Failure = "unsure"    // It timed out, say: it may be tried again, and may have been done.
	Withheld  Failure = "withheld"  // It was done, but a gate vetoed its result, or there was no room for it.
	Stopped   Failure = "stopped"   // It was stopped while it ran.
	Unstarted Failure = "unstarted" // It was stopped before it began.
)

// Replied answers Complete. An Error with no Failure says why the answer does not fit.
type Replied struct {
	Message model.Message `json:"message,omitzero"`
	Uses    []Use         `json:"uses,omitzero"` // One for each of the message's tool calls.
	Output  any           `json:"output,omitzero"`
	Usage   model.Usage   `json:"usage,omitzero"`
	Failure Failure       `json:"failure,omitzero"`
	Error   string        `json:"error,omitzero"`
}

// Use is how to make a call that a model has asked for, or else why it cannot be made.
type Use struct {
	Action     *plan.Action `json:"action,omitzero"`
	Compensate *plan.Action `json:"compensate,omitzero"`
	Error      string       `json:"error,omitzero"`
}

// Spent counts a model call that a function has made.
type Spent struct{ model.Usage }

// Learned adds a skill to the run's later prompts.
type Learned struct{ model.Skill }

// Deferred answers an Invoke that a driver on its way out has not begun. It is asked for again when
// the run is Resumed, where any other Invoke would count as interrupted.
type Deferred struct{}

// Lost answers an Invoke whose performer has died, while the run's driver lives.
type Lost struct{}

// Postponed says that a drill holds a step's work back, so another step may start in its place.
type Postponed struct {
	Step string `json:"step"`
}

// Woke answers Sleep.
type Woke struct{}

// Signalled answers Listen.
type Signalled struct {
	Value any   `json:"value,omitzero"`
	Sent  int64 `json:"sent"` // In microseconds since 1970, as exact as an input's time.

	Error string `json:"error,omitzero"` // Why the driver cannot listen. No signal has come, and the step fails.
}

// Delivery is a signal that has come for a Listen while nothing drove the run.
type Delivery struct {
	Effect int `json:"effect"`
	Signalled
}

// Spawned answers Spawn.
type Spawned struct {
	Error string `json:"error,omitzero"` // Why there is no child.
}

// Received brings letters to a run that is being driven.
type Received struct {
	Letters []Letter `json:"letters"`
}

// Adopted tells of a run that a call's function is about to start. It must be stored before that run is.
type Adopted struct {
	Run     string `json:"run"`
	Step    string `json:"step,omitzero"`
	Series  int    `json:"series"`
	Awaited bool   `json:"awaited,omitzero"`
	Undoing bool   `json:"undoing,omitzero"`
}

// Rested says that the driver will not sit through the waits and delays of a run that is [Machine.Idle].
type Rested struct{}

// Cancelled asks the run to stop and roll back.
type Cancelled struct {
	Reason string `json:"reason,omitzero"`
	By     string `json:"by,omitzero"`

	PeopleOnly bool `json:"people_only,omitzero"` // As in [Started], from now on.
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

	Person *plan.Person `json:"person,omitzero"` // Set if By is proved.

	Signals    []Delivery `json:"signals,omitzero"`
	Unattended bool       `json:"unattended,omitzero"` // Nobody has come, so what nobody has answered is not asked again.

	// Letters are those that have come while nothing drove the run. If it is Unattended, even a run
	// that has ended takes them, and stays so unless one is an order to do more.
	Letters  []Letter  `json:"letters,omitzero"`
	Rollback *Rollback `json:"rollback,omitzero"`
}

// Rollback asks for a completed run to be undone.
type Rollback struct {
	By     string `json:"by,omitzero"`
	Reason string `json:"reason,omitzero"`
}

// Reload is what a run takes from a newer script than it began with, besides a new plan.
type Reload struct {
	Settings      Settings                `json:"settings"`
	Finally       []*plan.Step            `json:"finally,omitzero"`
	Compensations map[string]*plan.Action `json:"compensations,omitzero"` // By step.
}

func (*Started) fact()    {}
func (*Planned) fact()    {}
func (*Tested) fact()     {}
func (*Screened) fact()   {}
func (*Decided) fact()    {}
func (*Unanswered) fact() {}
func (*Returned) fact()   {}
func (*Replied) fact()    {}
func (*Spent) fact()      {}
func (*Learned) fact()    {}
func (*Deferred) fact()   {}
func (*Lost) fact()       {}
func (*Postponed) fact()  {}
func (*Woke) fact()       {}
func (*Signalled) fact()  {}
func (*Spawned) fact()    {}
func (*Received) fact()   {}
func (*Adopted) fact()    {}
func (*Rested) fact()     {}
func (*Cancelled) fact()  {}
func (*Resumed) fact()    {}
