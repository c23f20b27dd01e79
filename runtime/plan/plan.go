// Package plan holds the plain data of a run: the intent, the plan and the result.
package plan

import (
	"time"

	"github.com/nexus/nexus/runtime/model"
)

// MaxSteps is how many steps a plan may have, the items of each included.
const MaxSteps = 100_000

// Unlimited is the timeout of work that may take any time.
const Unlimited time.Duration = -1

// Intent is what a run is asked to do.
type Intent struct {
	Goal    string          `json:"goal,omitzero"`
	Context map[string]any  `json:"context,omitzero"`
	History []model.Message `json:"history,omitzero"` // The conversation so far, in a chat.

	// Defaulted names the inputs that have their defaults, as no value was given. It is filled in by the runtime.
	Defaulted []string `json:"defaulted,omitzero"`
}

// Plan is a planner's answer.
type Plan struct {
	Planner  string  `json:"planner,omitzero"` // Filled in by the runtime.
	Summary  string  `json:"summary,omitzero"`
	Risk     string  `json:"risk,omitzero"`     // "low", "medium", "high" or unknown.
	Parallel bool    `json:"parallel,omitzero"` // Start each step as soon as its dependencies are done.
	Refused  bool    `json:"refused,omitzero"`  // The planner does not approve, for Reason.
	Reason   string  `json:"reason,omitzero"`
	Steps    []*Step `json:"steps"`

	Done   bool           `json:"done,omitzero"`   // It has no steps, and completes the run, even after a failure.
	Answer string         `json:"answer,omitzero"` // The run's, if it is Done. If it is empty, that is the last steps' output.
	More   bool           `json:"more,omitzero"`   // Once its steps have completed, the planners are asked for another round.
	Meta   map[string]any `json:"meta,omitzero"`   // For planners and gates to read.

	PlannedBy Authors `json:"planned_by,omitzero"` // As a step's, for a plan that has none.
	Unedited  []*Step `json:"unedited,omitzero"`   // Its planner's steps, if a gate has edited them.

	// The runtime fills these in for each plan of a run after the first. Changes is by step, and lacks
	// those that are still to run as the plan before had them. Dropped is the others of those.
	Round   int               `json:"round,omitzero"`  // Zero stands for the first.
	Replan  int               `json:"replan,omitzero"` // Its number among the run's replans, if it is one.
	Changes map[string]Change `json:"changes,omitzero"`
	Dropped []string          `json:"dropped,omitzero"`

	// Given is the run's inputs, for whoever reads the plan. It is filled in by the runtime.
	Given map[string]any `json:"-"`
	// Asks says, of a preview, that a run would put the plan to somebody for approval.
	Asks bool `json:"-"`
	// NoUndo has, in a preview, the steps that change something and have no undo, if other steps have one.
	// With a model step or a sub-agent go the tools that make it so.
	NoUndo map[string][]string `json:"-"`
}

// Change is how a step of a later plan stands to what the run has done.
type Change string

// The changes.
const (
	ChangeNew        Change = "new"
	ChangeKept       Change = "kept"         // It has completed, and will not run.
	ChangeKeptIfSame Change = "kept_if_same" // It runs again only if a step of the plan changes a value that it binds.
)

// Step is one unit of a plan. With an ID and no action, it stands for the registered step, to which it may add Again, Why and PlannedBy.
type Step struct {
	ID          string `json:"id"`
	Description string `json:"description,omitzero"`
	Action
	Model *ModelTask `json:"model,omitzero"`
	Await *Await     `json:"await,omitzero"`
	Poll  *Poll      `json:"poll,omitzero"`
	Child *Child     `json:"child,omitzero"`
	Lock  *Lock      `json:"lock,omitzero"` // Each of its items has it from its first attempt to its last.

	Inputs    map[string]any `json:"inputs,omitzero"` // Data that has a JSON form, and bindings at any depth.
	Output    string         `json:"output,omitzero"` // The context key of the result; the ID if empty.
	DependsOn []string       `json:"depends_on,omitzero"`
	After     []string       `json:"after,omitzero"`
	Unless    []string       `json:"unless,omitzero"` // It is skipped once one of these steps has completed.
	When      any            `json:"when,omitzero"`   // Nil, a bool, a binding or a Predicate.
	Each      any            `json:"each,omitzero"`   // Nil, a list or a binding to one.
	Parallel  int            `json:"parallel,omitzero"`
	Approve   *Question      `json:"approve,omitzero"`

	Compensate       *Action `json:"compensate,omitzero"`
	CompensateFailed bool    `json:"compensate_failed,omitzero"`
	KeepGoing        bool    `json:"keep_going,omitzero"`
	Optional         bool    `json:"optional,omitzero"`

	MaxFailures *Tolerance `json:"max_failures,omitzero"` // With so many failed items, the step still completes.
	Failures    string     `json:"failures,omitzero"`     // The context key of the list of those, if any.

	Again bool           `json:"again,omitzero"` // A script's keep = false: what one plan has done of it, a later one does anew.
	Meta  map[string]any `json:"meta,omitzero"`  // For planners and gates to read.

	Why      string `json:"why,omitzero"`       // Its planner's reason for it.
	Source   string `json:"source,omitzero"`    // Where it was declared, as FILE:LINE.
	ByModel  bool   `json:"by_model,omitzero"`  // A model wrote it.
	Declared bool   `json:"declared,omitzero"`  // It is a registered step, and not a planner's own.
	PulledBy string `json:"pulled_by,omitzero"` // The step that brought it into the plan.

	PlannedBy Authors `json:"planned_by,omitzero"` // The planners of the other plans that it has been taken from.
}

// Action is a call that a step or a compensation makes: a tool, or else a command.
type Action struct {
	Tool       string        `json:"tool,omitzero"`
	ToolKind   ToolKind      `json:"tool_kind,omitzero"` // Filled in by the runtime. Read it with KindOfTool.
	Sh         *Command      `json:"sh,omitzero"`
	Retry      *Retry        `json:"retry,omitzero"`
	Timeout    time.Duration `json:"timeout,omitzero"`    // Of each attempt; zero takes the default.
	KillAfter  time.Duration `json:"kill_after,omitzero"` // From TERM to KILL, for each of its commands; zero takes the default.
	Idempotent bool          `json:"idempotent,omitzero"`
	ReadOnly   bool          `json:"read_only,omitzero"`
	Halt       bool          `json:"halt,omitzero"`   // Of a compensation: if it fails, those after it wait for a resume.
	NoLog      bool          `json:"no_log,omitzero"` // Nothing that it prints or logs is stored.
}

// Command is a shell script, or else an argument list.
type Command struct {
	Script string `json:"script,omitzero"`
	Argv   []any  `json:"argv,omitzero"`  // Values and bindings.
	Cwd    any    `json:"cwd,omitzero"`   // A string or a binding.
	Parse  string `json:"parse,omitzero"` // "", "json" or "lines".
	Shell  string `json:"shell,omitzero"` // Of a script: "sh" or "bash"; "" takes the default.
	Stdin  any    `json:"stdin,omitzero"` // A string or a binding.
}

// Bindable returns the parts of the command that may hold bindings: Argv, Cwd and Stdin.
func (c *Command) Bindable() []any { return []any{c.Argv, c.Cwd, c.Stdin} }

// ModelTask is the action of a step that a model carries out.
type ModelTask struct {
	Instructions string         `json:"instructions"`
	Tools        []string       `json:"tools,omitzero"` // Names and globs. Nil for every tool that is not a compensation.
	Role         string         `json:"role,omitzero"`
	Returns      map[string]any `json:"returns,omitzero"`     // A JSON Schema.
	Attachments  any            `json:"attachments,omitzero"` // Images and PDFs, as a script writes them, with bindings at any depth.
}

// Question is put to a person before a step. It is refused once its timeout, if any, has passed.
type Question struct {
	Text    any           `json:"text"` // A string or a binding.
	Timeout time.Duration `json:"timeout,omitzero"`

	Deciders *Deciders `json:"deciders,omitzero"`
}

// Predicate names a registered function that decides whether a step runs.
type Predicate string

// Retry is a retry policy. With a Name and no Attempts, it stands for the registered policy.
type Retry struct {
	Name       string        `json:"name,omitzero"`
	Attempts   int           `json:"attempts,omitzero"` // Calls in all.
	Delay      time.Duration `json:"delay,omitzero"`
	Multiplier float64       `json:"multiplier,omitzero"`
	MaxDelay   time.Duration `json:"max_delay,omitzero"`
	Jitter     float64       `json:"jitter,omitzero"` // The share by which a delay may vary either way.
}

// DefaultRetry returns the values that a policy has unless it says otherwise.
func DefaultRetry() Retry {
	return Retry{Attempts: 3, Delay: 200 * time.Millisecond, Multiplier: 2, MaxDelay: 10 * time.Second, Jitter: 0.25}
}

// Key returns the context key of the step's output.
func (s *Step) Key() string {
	if s.Output != "" {
		return s.Output
	}
	return s.ID
}

// Keys returns all that the step adds to the context: its Key, and that of its Failures if it has one.
func (s *Step) Keys() []string {
	if s.Failures != "" {
		return []string{s.Key(), s.Failures}
	}
	return []string{s.Key()}
}

// IsReference reports whether the step only names a registered one.
func (s *Step) IsReference() bool {
	return s.Tool == "" && s.Sh == nil && s.Model == nil && s.Await == nil && s.Child == nil
}

// Name returns the tool's name, or "sh".
func (a *Action) Name() string {
	if a.Sh != nil {
		return "sh"
	}
	return a.Tool
}

// Line returns the script, or the argument list.
func (c *Command) Line() any {
	if c.Argv != nil {
		return c.Argv
	}
	return c.Script
}
