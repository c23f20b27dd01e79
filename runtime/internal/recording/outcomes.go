package recording

import (
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// add notes an outcome, and says in its fields whose it is. It drops those that are empty.
func (r *reader) add(step string, item int, undoing bool, fields map[string]any) *outcome {
	if fields["child"] = r.path; undoing {
		fields["undo"] = step
	} else {
		fields["step"] = step
	}
	if item > 0 {
		fields["item"] = float64(item)
	}
	o := &outcome{fields: value.Fields(fields), at: r.now, stoppable: !undoing && !r.finally[step]}
	r.outcomes = append(r.outcomes, o)
	return o
}

// failureWord returns "" for the usual kind, after which a call may be tried again.
func failureWord(failure planexec.Failure) string {
	switch failure {
	case planexec.Transient:
		return ""
	case planexec.Unsure:
		return "uncertain"
	}
	return string(failure)
}

func (r *reader) addCall(call *planexec.Call) *outcome {
	fields := call.Fields()
	maps.DeleteFunc(fields, func(key string, _ any) bool {
		return !slices.Contains([]string{"tool", "command", "args", "cwd", "stdin"}, key)
	})
	if call.Action.Sh != nil {
		delete(fields, "tool")
	}
	if len(call.Args) == 0 {
		delete(fields, "args")
	}
	return r.add(call.Step, call.Item, call.Undoing, fields)
}

func (r *reader) returned(call *planexec.Call, returned *planexec.Returned) {
	if returned.Failure == planexec.Unstarted {
		r.halted(call.Step)
		return
	} else if returned.Delegation != nil || returned.Fatal && strings.HasPrefix(returned.Error, "the sub-agent") {
		return // No function has run.
	}
	o := r.addCall(call)
	if word := failureWord(returned.Failure); word != "" {
		o.fields["failure"] = word
	}
	switch {
	case returned.Failure == planexec.Stopped:
	case returned.Failure != "": // What a gate has withheld stays so.
		o.fields["error"] = returned.Error
	case returned.Output != nil && !call.Undoing:
		o.fields["output"] = returned.Output
	}
	if returned.Cut {
		r.gap("Step %q printed more than a run keeps, so the test has only the end of that.", call.Step)
	}
	if r.polls[call.Step] && call.Origin == planexec.FromStep {
		poll := planexec.Subject{Step: call.Step, Item: call.Item}
		if returned.Failure == "" && !binding.Holds(returned.Output) {
			r.tries[poll] = append(r.tries[poll], o)
		} else {
			delete(r.tries, poll)
		}
	}
}

// stopped notes a step that a halt has caught on its way to a call. In a test, it would have got further.
func (r *reader) stopped(op planexec.Op) {
	switch op := op.(type) {
	case *planexec.Screen:
		r.halted(op.Step)
	case *planexec.Test:
		r.halted(op.Step)
	}
}

func (r *reader) halted(step string) {
	if !r.caught[step] {
		r.caught[step] = true
		r.add(step, 0, false, map[string]any{"halted": true})
	}
}

// repeated forgets an attempt that never ended, as the call is now made again.
func (r *reader) repeated(call *planexec.Call) {
	for effect, op := range r.pending {
		if lost, ok := op.(*planexec.Invoke); ok && lost.Key == call.Key && lost.Origin == call.Origin {
			if delete(r.pending, effect); lost.Attempt != call.Attempt {
				r.gap("A call of step %q was interrupted, and then made again. Only the repeat is replayed.", call.Step)
			}
		}
	}
}

// interrupted takes a call that never ended, and was not made again.
func (r *reader) interrupted(call *planexec.Call, result *plan.Result) {
	o, answers := r.addCall(call), result.Approvals
	i := slices.IndexFunc(answers, func(a plan.Approval) bool {
		return a.Kind == plan.WaitInterrupted && !a.Approved && a.Child == "" && a.Step == call.Step && a.Item == call.Item
	})
	if i < 0 {
		if o.fields["failure"] = string(planexec.Stopped); result.Cancel != nil {
			o.at = result.Cancel.Time
		}
		r.gap("A call of step %q was interrupted. The test has it stopped instead.", call.Step)
		return
	}
	o.at = answers[i].Time
	r.gap("A call of step %q was interrupted, and then skipped. The test has it succeed with no output instead.", call.Step)
}

func (r *reader) lookedUp(l planexec.Lookup) {
	if r.HasLookups = true; l.Cut {
		r.gap("A planner got more from the tool %q than a run keeps. The test may not pass until t.tool stands in for it, and for the planner's later calls.", l.Tool)
		return
	}
	o := r.add("", 0, false, map[string]any{"planning": true, "tool": l.Tool, "error": l.Error, "failure": failureWord(l.Failure)})
	if len(l.Args) > 0 {
		o.fields["args"] = l.Args
	}
	if l.Output != nil {
		o.fields["output"] = l.Output
	}
}

func (r *reader) planned(planned *planexec.Planned) {
	for _, lookup := range planned.Lookups {
		r.lookedUp(lookup)
	}
	if planned.Plan != nil {
		r.learn(planned.Plan.Steps, false)
	}
	if r.planning.Calls == 0 {
		if r.PlannedWithoutModel = true; planned.Error != "" && !planned.Passed {
			r.gap("The planning failed, and is done again in the test. If the cause was outside the script, the test may not pass.")
		}
		return
	}
	r.modelled = true
	fields := map[string]any{"model": "plan"}
	if planned.Error != "" && !planned.Passed {
		fields["error"], fields["failure"] = planned.Error, string(planexec.Permanent)
	} else {
		fields["reply"], fields["usage"] = planned.Plan, usageData(r.planning)
	}
	r.add("", 0, false, fields)
}

func (r *reader) replied(request *planexec.Complete, replied *planexec.Replied) {
	fields := map[string]any{"model": "step", "agent": request.Agent()}
	if request.Task == nil {
		if fields["model"] = "synthesis"; !r.modelled && r.synthesis != "always" && r.children == nil {
			return // Only functions have used a model, and the test replaces them.
		}
	}
	switch {
	case replied.Failure == planexec.Stopped:
		return // The same cancel ends it in the test.
	case replied.Failure == planexec.Permanent:
		fields["error"], fields["failure"] = replied.Error, string(planexec.Permanent)
	case replied.Failure != "":
		fields["error"] = replied.Error
	default:
		fields["usage"] = usageData(replied.Usage)
		if fields["reply"] = replied.Message.Content; replied.Message.ToolCalls != nil {
			fields["reply"] = value.Fields(map[string]any{"content": replied.Message.Content, "tool_calls": value.ListOf(replied.Message.ToolCalls, toolCallData)})
		}
	}
	r.modelled = true
	r.add(request.Step, request.Item, request.Undoing, fields)
}

func toolCallData(call model.ToolCall) any {
	call.ID = ""
	return call.Data()
}

// usageData is kept for the gates that count it. It is nil if nothing was spent.
func usageData(usage model.Usage) any {
	data := usage.Data()
	if maps.DeleteFunc(data, func(key string, n any) bool { return key == "calls" || n == 0.0 }); len(data) == 0 {
		return nil
	}
	return data
}

func (r *reader) signalled(op planexec.Op, signal *planexec.Signalled) {
	if listen, ok := op.(*planexec.Listen); ok && signal.Error == "" {
		about := listen.Subject()
		if o := r.add(about.Step, about.Item, false, map[string]any{"signal": listen.Name}); signal.Value != nil {
			o.fields["value"] = signal.Value
		}
	}
}

func (r *reader) answered(a plan.Approval) {
	request := r.questions[a.ID]
	if request == nil || a.Child != "" || a.Kind == plan.WaitAsk && !a.Approved && a.By == "timeout" {
		return // A child has its own record, and an ask expires on the test's clock.
	}
	fields := map[string]any{"question": a.Question, "approved": a.Approved, "reason": a.Reason, "by": a.By}
	if a.Person != nil {
		fields["person"] = value.Fields(map[string]any{"name": a.Person.Name, "groups": value.Strings(a.Person.Groups)})
		delete(fields, "by")
	}
	o := r.add(a.Step, a.Item, request["undoing"] == true, fields)
	if o.at = a.Time; a.Reply != nil {
		o.fields["values"] = a.Reply.Values
		delete(o.fields, "approved")
	}
}
