package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// Complete asks a model: for the next turn of a model step or, with no Task, for the run's answer.
// The wording of the prompt is the performer's, so it is no part of a journal's meaning.
type Complete struct {
	Call        // The step's.
	Task        *plan.ModelTask
	Description string
	ItemValue   any
	Iteration   int // From 1.
	Results     []plan.StepResult
	Skills      []model.Skill
	Turns       []model.Message // The step's so far, or the chat's.
	Timeout     time.Duration
}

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

func (*Complete) op()  {}
func (*Replied) fact() {}
func (*Spent) fact()   {}
func (*Learned) fact() {}
