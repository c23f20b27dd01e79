// Package llm asks one language model for one reply, through langchaingo.
package llm

import (
	"context"
	"errors"
	"time"

	"github.com/nexus/nexus/runtime/model"
)

// Request is what a model is asked.
type Request struct {
	Messages []model.Message
	Tools    []model.Tool
	Schema   map[string]any
	Stream   func(text string)
	Retrying func(err error, wait time.Duration)
}

// Reply is a model's answer.
type Reply struct {
	Message model.Message
	Usage   model.Usage
}

// Complete asks the model of c.
func Complete(_ context.Context, c model.Config, _ Request) (Reply, error) {
	if err := Check(c); err != nil {
		return Reply{}, err
	}
	return Reply{}, errors.ErrUnsupported
}
