package plan

import (
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// Status is the state of a run, a step or an item.
type Status string

// The statuses. Waiting and Rejected are of runs alone; Pending, Skipped and Compensated of steps.
const (
	Pending     Status = "pending"
	Running     Status = "running"
	Waiting     Status = "waiting"
	Interrupted Status = "interrupted"
	Completed   Status = "completed"
	Failed      Status = "failed"
	Skipped     Status = "skipped"
	Rejected    Status = "rejected"
	Cancelled   Status = "cancelled"
	Compensated Status = "compensated"
)

// The values of [Result.Rollback], which is empty if there was nothing to undo.
const (
	RollbackDone   = "done"
	RollbackFailed = "failed"
)

// Result is how a run ended, or how it stands.
type Result struct {
	Run        string         `json:"Run" mask:"-"`
	Status     Status         `json:"Status"`
	Queued     bool           `json:"Queued"` // It is Running, but waits for its turn at a server.
	Goal       string         `json:"Goal"`
	Trigger    string         `json:"Trigger"`   // The one that started it, if any.
	Script     string         `json:"Script"`    // The path of the script, if the run came from one.
	Dir        string         `json:"Dir"`       // Where it was started.
	Resumable  bool           `json:"Resumable"` // It has work left to do or to undo.
	Planner    string         `json:"Planner"`   // Of the latest plan.
	Plan       *Plan          `json:"Plan"`      // The latest, or nil if none came. Runs share its steps, so they must not be changed.
	Inputs     map[string]any `json:"Inputs"`    // What it was started with.
	Replans    int            `json:"Replans"`
	Started    time.Time      `json:"Started"`
	Ended      time.Time      `json:"Ended"` // Zero while the run goes on.
	Steps      []StepResult   `json:"Steps"` // One for each id, across all of the run's plans.
	Outputs    map[string]any `json:"Outputs"`
	Answer     string         `json:"Answer"`
	Error      string         `json:"Error"`
	FailedStep string         `json:"FailedStep"`
	Mistake    bool           `json:"Mistake"` // The plan failed its check through a mistake in the script or the inputs.
	Rollback   string         `json:"Rollback" mask:"-"`
	Undo       []Undo         `json:"Undo"` // In the order of undoing.
	Waiting    []Wait         `json:"Waiting"`
	Approvals  []Approval     `json:"Approvals"`
	Usage      model.Usage    `json:"Usage"`

	Pending []PendingDecision `json:"pending,omitzero"` // In the order in which they will be applied.

	Parent          string           `json:"parent,omitzero" mask:"-"` // The run that has started it, if any.
	Rounds          int              `json:"rounds,omitzero"`          // Zero stands for one.
	ReleasedLocks   []ReleasedLock   `json:"released_locks,omitzero"`
	RollbackRequest *RollbackRequest `json:"rollback_request,omitzero"`

	SkippedUndos []SkippedUndo `json:"skipped_undos,omitzero"`
	Standing     []Standing    `json:"standing,omitzero"` // Of a run that has given up on its goal.
	Cancel       *Cancel       `json:"cancel,omitzero"`
	Failures     Failures      `json:"failures,omitzero"`
	Attention    Attention     `json:"attention,omitzero" mask:"-"`

	StartedBy string   `json:"started_by,omitzero"` // Who has started it, or the outermost run above it, at a server.
	Resumes   []Resume `json:"resumes,omitzero"`

	Unresumable string `json:"unresumable,omitzero"` // Why it cannot be carried on, with [AttentionUnresumable].

	Identity string `json:"-" mask:"-"` // What it is stored under: Script, unless that belongs to a named project.

	BeforeLogs bool `json:"-"` // A version that stored no logs has started it. Only a result that is looked up says so.
}

// StepResult is how a step ended, or how it stands.
type StepResult struct {
	ID        string       `json:"ID"`
	Step      *Step        `json:"Step"` // As it was planned. Runs share it, so it must not be changed.
	Status    Status       `json:"Status"`
	Finally   bool         `json:"Finally"`
	Attempts  int          `json:"Attempts"`
	Output    any          `json:"Output"`
	Error     string       `json:"Error"`
	Trace     []string     `json:"Trace"`     // The Lua functions that led to the error, innermost first.
	Uncertain bool         `json:"Uncertain"` // It was cut short, so it may or may not have had its effect.
	Items     []ItemResult `json:"Items"`
	Calls     []CallResult `json:"Calls"` // Those that its model made.
	Source    string       `json:"Source"`
	Started   time.Time    `json:"Started"`
	Ended     time.Time    `json:"Ended"`

	Child   string   `json:"child,omitzero" mask:"-"` // The run of a child step with no items.
	Dropped bool     `json:"dropped,omitzero"`        // It was still to run when a later plan left it out.
	Runs    []string `json:"runs,omitzero" mask:"-"`  // Others that it has started: from a function, or in an earlier attempt.
	Tail    *Tail    `json:"tail,omitzero"`           // Of the last attempt, if that has failed; of the first item to fail.
}

// ItemResult is how one item of a step with each ended.
type ItemResult struct {
	Item   any    `json:"Item"`
	Status Status `json:"Status"`
	Error  string `json:"Error"`
	Child  string `json:"child,omitzero" mask:"-"` // Its run, in a child step.
}

// CallResult is how a model's call ended. It is Interrupted if it may or may not have had its effect.
type CallResult struct {
	Tool   string         `json:"Tool"`
	Args   map[string]any `json:"Args"`
	Status Status         `json:"Status"`
	Agent  string         `json:"agent,omitzero"` // The sub-agent that has made it, if any.
}

// Data returns the call as a plain value.
func (c CallResult) Data() any {
	return value.Fields(map[string]any{"tool": c.Tool, "args": c.Args, "status": string(c.Status), "agent": c.Agent})
}

// Undo is one piece of work in a rollback: Completed once undone, else Failed or Pending.
type Undo struct {
	Step   string `json:"Step"`
	Item   int    `json:"Item"` // From 1; 0 if the step has no items.
	Status Status `json:"Status"`
	Error  string `json:"Error"`
	Child  string `json:"child,omitzero" mask:"-"` // The run that has done the work, if it is a child's.
	Tail   *Tail  `json:"tail,omitzero"`           // Of one that has failed.
}

// Data returns the result as a plain value: the object of --json and nexus.run.
func (r *Result) Data() map[string]any {
	data := value.Fields(map[string]any{
		"run":         r.Run,
		"trigger":     r.Trigger,
		"status":      string(r.Status),
		"planner":     r.Planner,
		"script":      r.Script,
		"dir":         r.Dir,
		"resumable":   r.Resumable,
		"replans":     float64(r.Replans),
		"started":     timeData(r.Started),
		"ended":       timeData(r.Ended),
		"steps":       append([]any{}, value.ListOf(r.Steps, StepResult.data)...),
		"outputs":     r.Outputs,
		"goal":        value.Printable(r.Goal),
		"answer":      value.Printable(r.Answer),
		"error":       value.Printable(r.Error),
		"failed_step": r.FailedStep,
		"usage":       r.Usage.Data(),
		"rollback":    r.Rollback,
		"undo":        r.undoData(),
		"waiting":     value.ListOf(r.Waiting, r.waitData),
		"approvals":   value.ListOf(r.Approvals, Approval.data),
		"pending":     value.ListOf(r.Pending, PendingDecision.data),
		"parent":      r.Parent,

		"released_locks":   value.ListOf(r.ReleasedLocks, func(l ReleasedLock) any { return l.Data() }),
		"rollback_request": r.RollbackRequest.data(),
		"standing":         value.ListOf(r.Standing, Standing.data),
		"cancel":           r.Cancel.data(),
		"attention":        string(r.Attention),
		"started_by":       value.Printable(r.StartedBy),
		"resumes":          value.ListOf(r.Resumes, Resume.data),
		"unresumable":      r.Unresumable,
	})
	put(data, "queued", r.Queued)
	put(data, "rounds", float64(r.Rounds))
	put(data, "failed_optional", float64(r.Failures.Optional))
	put(data, "failed_items", float64(r.Failures.Items))
	return data
}

// waitData gives the question about a later plan that plan too, as the steps do not say which of them it would run.
func (r *Result) waitData(w Wait) any {
	data := w.Data()
	if p := r.Plan; w.Kind == WaitPlan && w.Child == "" && p != nil && (p.Round > 1 || p.Replan > 0) {
		data["plan"] = p.Data()
	}
	return data
}

func (s StepResult) data() any {
	data := map[string]any{"attempts": float64(s.Attempts)} // A map keeps the room of the fields that are taken out of it.
	put(data, "id", s.ID)
	put(data, "status", string(s.Status))
	put(data, "error", value.Printable(s.Error))
	put(data, "source", s.Source)
	put(data, "started", timeData(s.Started))
	put(data, "ended", timeData(s.Ended))
	put(data, "child", s.Child)
	put(data, "tail", s.Tail.data())
	put(data, "uncertain", s.Uncertain)
	put(data, "dropped", s.Dropped)
	put(data, "output", s.Output)
	putList(data, "traceback", value.Strings(s.Trace))
	putList(data, "calls", value.ListOf(s.Calls, CallResult.Data))
	putList(data, "items", value.ListOf(s.Items, ItemResult.data))
	putList(data, "runs", value.Strings(s.Runs))
	return data
}

func (i ItemResult) data() any {
	data := map[string]any{"item": i.Item, "status": string(i.Status)}
	put(data, "error", value.Printable(i.Error))
	put(data, "child", i.Child)
	return data
}

func (r *Result) undoData() []any {
	undos := value.ListOf(r.Undo, Undo.data)
	for _, skipped := range r.SkippedUndos {
		data := undos[skipped.Index].(map[string]any)
		data["skipped"] = true
		put(data, "by", value.Printable(skipped.By))
	}
	return undos
}

func (u Undo) data() any {
	data := value.Fields(map[string]any{"step": u.Step, "status": string(u.Status), "tail": u.Tail.data()})
	put(data, "item", float64(u.Item))
	put(data, "error", value.Printable(u.Error))
	put(data, "child", u.Child)
	return data
}

func timeData(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UTC().Format("2006-01-02T15:04:05.000Z")
}
