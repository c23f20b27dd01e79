package model

import "errors"

// Setup is how a generation uses models.
type Setup struct {
	Roles         map[string]Config
	ExecutionRole string // Of the model steps that name none, and of the synthesis.
	SystemPrompt  string
	Skills        []Skill // Those that every run starts with.
}

// Skill is text that is added to the prompts of later steps, and of the synthesis.
type Skill struct {
	Name string `json:"name"`
	Body string `json:"body"`
}

// Request is a call to a model from within a function.
type Request struct {
	Messages []Message
	Role     string         // The execution role if empty.
	Schema   map[string]any // If set, the reply must be JSON that fits it.
	Tools    []Tool         // Described to the model, which cannot call them. Gates may withhold some.
	Format   map[string]any // A JSON Schema for providers that take one. Unlike Schema, it is neither shown nor checked.

	// Check, if set, is given each answer that fits the schema. It returns what to tell the model
	// so that it answers again, or "" to accept the answer. Its error ends the call.
	Check func(Response) (complaint string, err error) `json:"-"`
}

// ErrUnusable marks the last complaint of a [Request.Check] that has accepted no answer.
var ErrUnusable = errors.New("the model's answer cannot be used")

// Response answers a Request.
type Response struct {
	Content string
	Data    any      // With a schema: the JSON in the content.
	Tools   []string // Those of the request's that the model was shown.
	Usage   Usage
}
