package command

import (
	"maps"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// The limits of a turn's record: its bytes as JSON, and the items of one list or object in it.
const (
	longestRecord = 4 << 10
	mostItems     = 64
)

// record gathers what a turn does. It goes by events, which have their secrets masked, since a result has neither
// the values that were bound nor what a model's calls returned.
type record struct {
	mu    sync.Mutex
	steps []*recordedStep
	index map[[2]string]*recordedStep // By run and id.
}

type recordedStep struct {
	fields   map[string]any
	calls    []any
	leftOut  int  // Calls past the limit.
	lastKey  any  // Of the latest call, whose next attempt takes its place.
	isCaller bool // Its calls are a model's or an undo, and not the step itself.
}

func (r *record) attach(b *bus.Bus) {
	for name, note := range map[string]func(*recordedStep, map[string]any){
		bus.StepStatus: (*recordedStep).noteStatus, bus.StepUndo: (*recordedStep).noteUndo, bus.ToolResult: (*recordedStep).noteCall,
	} {
		observe(b, name, func(e *bus.Event) {
			// A function's own calls are a detail of its step, but those of nexus.main are all that it does.
			if e.ByScript() || e.Fields["status"] == string(plan.Pending) || e.Fields["origin"] == "call" && e.Run != "" {
				return
			}
			r.mu.Lock()
			defer r.mu.Unlock()
			id, _ := e.Fields["step"].(string)
			note(r.step(e.Run, id), e.Fields)
		})
	}
}

func (r *record) step(run, id string) *recordedStep {
	key := [2]string{run, id}
	if r.index == nil {
		r.index = map[[2]string]*recordedStep{}
	}
	if r.index[key] == nil {
		r.index[key] = &recordedStep{fields: map[string]any{"step": id}}
		r.steps = append(r.steps, r.index[key])
	}
	return r.index[key]
}

func (s *recordedStep) noteStatus(event map[string]any) {
	s.fields["status"], s.fields["error"] = event["status"], abridged(event["error"], mostItems)
}

func (s *recordedStep) noteUndo(event map[string]any) {
	if event["status"] == string(plan.Failed) {
		s.fields["rollback"] = plan.RollbackFailed
	} else if event["status"] != string(plan.Running) && s.fields["rollback"] == nil {
		s.fields["rollback"] = plan.RollbackDone
	}
}

func (s *recordedStep) noteCall(event map[string]any) {
	call := map[string]any{"command": event["command"], "output": event["output"], "error": event["error"], "undoing": event["undoing"]}
	if args, _ := event["args"].(map[string]any); len(args) > 0 {
		call["inputs"] = args
	}
	if name, _ := event["tool"].(string); plan.KindOfName(name) == plan.SharedTool {
		call["tool"] = name
	}
	if s.lastKey == event["id"] && s.leftOut == 0 && len(s.calls) > 0 && event["origin"] != "call" {
		s.calls = s.calls[:len(s.calls)-1]
	}
	s.lastKey, s.isCaller = event["id"], s.isCaller || event["origin"] != "step"
	if len(s.calls) == mostItems {
		s.leftOut++
		return
	}
	s.calls = append(s.calls, abridged(value.Fields(call), mostItems))
}

func (s *recordedStep) data() any {
	if len(s.calls) == 1 && !s.isCaller {
		maps.Copy(s.fields, s.calls[0].(map[string]any))
	} else if s.fields["calls"] = s.calls; s.leftOut > 0 {
		s.fields["calls_left_out"] = float64(s.leftOut)
	}
	return value.Fields(s.fields)
}

// take returns the record, or nil if nothing was done, and starts the next. The result, which may be nil, has the
// outputs that are no call's, such as a model's.
func (r *record) take(result *plan.Result) any {
	r.mu.Lock()
	defer r.mu.Unlock()
	if result != nil {
		for _, s := range result.Steps {
			if noted := r.index[[2]string{result.Run, s.ID}]; noted != nil && s.Step != nil && s.Step.Name() == "" {
				noted.fields["output"] = abridged(s.Output, mostItems)
			}
		}
	}
	steps := value.ListOf(r.steps, (*recordedStep).data)
	if r.steps, r.index = nil, nil; len(steps) == 0 {
		return nil
	}
	return fitted(steps)
}

// fitted shortens the steps' values until all fit, and only then leaves out steps, from the middle.
func fitted(steps []any) []any {
	for count, room := min(len(steps), mostItems), mostItems; ; {
		kept := steps
		if count < len(steps) {
			gap := []any{map[string]any{"steps_left_out": float64(len(steps) - count)}}
			kept = slices.Concat(steps[:count-count/2], gap, steps[len(steps)-count/2:])
		}
		switch kept = abridgedList(kept, len(kept), room); {
		case count == 0 || len(value.Text(kept)) <= longestRecord:
			return kept
		case room > leastRoom:
			room /= 2
		default:
			count--
		}
	}
}
