package temporal

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// A run sends its past with each request for a plan, while that has at most so many steps and bytes.
// Beyond that the history would grow as the square of the run, so a planner asks for what it reads.
const (
	mostStepsSent = 100
	mostPastSent  = 128 << 10
)

// withPast returns a request for a plan as it is to be sent.
func (w *run) withPast(op *planexec.Plan) *planexec.Plan {
	if op.Request.First() || w.version < omitsLongPast {
		return op.Whole()
	}
	if w.machine.StepCount() <= mostStepsSent {
		if whole := op.Whole(); len(w.request(workOf(whole)).Work) <= mostPastSent {
			return whole
		}
	}
	return op
}

// pastQuestion is the input of the query. With neither a step nor a key, it asks for all of one kind.
type pastQuestion struct {
	At        planexec.Moment `json:"at"`
	Step      *string         `json:"step,omitzero"`
	Key       *string         `json:"key,omitzero"`
	Outputs   bool            `json:"outputs,omitzero"`
	Remaining bool            `json:"remaining,omitzero"`
}

func (w *run) past(offset int, encoded jsontext.Value) (part, error) {
	var q pastQuestion
	if err := w.codec.Unmarshal(encoded, &q); err != nil {
		return part{}, err
	}
	switch past := w.machine.PastAt(q.At); {
	case q.Step != nil:
		return w.partOf(past.Completed(*q.Step), offset)
	case q.Key != nil:
		if v, ok := past.Output(*q.Key); ok {
			return w.partOf([]any{v}, offset)
		}
		return w.partOf([]any{}, offset)
	case q.Outputs:
		return w.partOf(past.Outputs(), offset)
	case q.Remaining:
		return w.partOf(past.Remaining(), offset)
	default:
		return w.partOf(past.Steps(), offset)
	}
}

// remotePast implements [plan.Past] on a worker.
type remotePast struct {
	task *task
	at   planexec.Moment
}

func askPast[T any](p remotePast, q pastQuestion) (answer T) {
	q.At = p.at
	encoded, _ := p.task.codec().Marshal(q) // Any strings encode.
	// A script may keep its intent, and read it when the activity has ended.
	if err := p.task.ask(context.Background(), &answer, pastQuery, jsontext.Value(encoded)); err != nil {
		panic(fmt.Errorf("the run's earlier steps cannot be read: %w", err)) // That fails the planner, where "none" would mislead it.
	}
	return answer
}

func (p remotePast) Steps() []plan.StepResult { return askPast[[]plan.StepResult](p, pastQuestion{}) }

func (p remotePast) Remaining() []*plan.Step {
	return askPast[[]*plan.Step](p, pastQuestion{Remaining: true})
}

func (p remotePast) Completed(step string) bool { return askPast[bool](p, pastQuestion{Step: &step}) }

func (p remotePast) Outputs() map[string]any {
	return askPast[map[string]any](p, pastQuestion{Outputs: true})
}

func (p remotePast) Output(key string) (any, bool) {
	if found := askPast[[]any](p, pastQuestion{Key: &key}); len(found) > 0 {
		return found[0], true
	}
	return nil, false
}
