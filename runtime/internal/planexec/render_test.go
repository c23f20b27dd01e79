package planexec_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// String is the effect's line in a transcript.
func (f *flight) String() string {
	title := join(f.kind, f.who)
	switch op := f.Op.(type) {
	case *planexec.Emit:
		return renderEvent(op.Name, op.Fields())
	case *planexec.Plan:
		return renderRequest(op)
	case *planexec.Screen:
		return join(title, renderArgs(&op.Call))
	case *planexec.Invoke:
		return join(title, renderArgs(&op.Call), renderCall(&op.Call), renderStepKey(&op.Call))
	case *planexec.Complete:
		return join(title, renderPrompt(op))
	case *planexec.Ask:
		fields := op.Event.Fields()
		if deciders := plan.DecidersFrom(fields["deciders"]); deciders != nil {
			return join(title, strconv.Quote(fields["question"].(string)), "for", deciders.String())
		}
		return join(title, strconv.Quote(fields["question"].(string)))
	case *planexec.Sleep:
		return join(title, "until", op.Until.Sub(epoch).String())
	case *planexec.Listen:
		return join(title, strconv.Quote(op.Name), showTime("expires", op.Expires))
	case *planexec.Spawn:
		return join(title, op.Run, show("goal", op.Goal), show("inputs", op.Inputs), show("within", strings.Join(op.Parent.Within, ",")), show("withdrawn", op.Withdrawn))
	case *planexec.Send:
		return renderLetter(op.To, op.Letter)
	case *planexec.Acquire:
		return join("acquire", op.Name, op.Ticket, show("slots", only(op.Slots > 1, op.Slots)), show("owner", op.Owner), show("within", strings.Join(op.Within, ",")))
	case *planexec.Release:
		return join("release", op.Name, op.Ticket)
	case *planexec.Expire:
		return join("expire", op.Name, op.Ticket)
	case *planexec.Stop:
		return join("stop", title)
	case *planexec.End:
		r := op.Result
		return join("end", string(r.Status), show("answer", r.Answer), show("error", r.Error), show("rollback", r.Rollback), show("mistake", r.Mistake),
			only(waitsForMoreThanApprovals(r), showTime("wake", op.Wake)))
	}
	return title
}

func renderLetter(to string, l planexec.Letter) string {
	if news := l.Lock; news != nil {
		return join("lock", news.Ticket, string(news.State))
	}
	if r := l.Report; r != nil {
		line := []string{"report to", to, string(r.Standing), string(r.Status), show("heard", r.Heard), show("resumable", r.Resumable), show("undoable", r.Undoable),
			show("undo_failed", r.UndoFailed), show("permanent", r.Permanent), show("error", r.Error), show("closed", strings.Join(r.Closed, ","))}
		for _, q := range r.Opened {
			line = append(line, show("opened", q.ID))
		}
		return join(line...)
	}
	o := l.Order
	line := []string{"order", strconv.Itoa(o.Number), "to", to, show("expire", o.Expire), show("retry", o.Retry), show("undo", o.Undo != nil)}
	if o.Answer != nil {
		line = append(line, "answer", o.Answer.Request, fmt.Sprint("approved=", o.Answer.Approved), show("by", o.Answer.By))
	}
	if o.Cancel != nil {
		line = append(line, "cancel", show("reason", o.Cancel.Reason))
	}
	return join(line...)
}

func waitsForMoreThanApprovals(r *plan.Result) bool {
	return r.Status == plan.Running || slices.ContainsFunc(r.Waiting, func(w plan.Wait) bool { return !w.ForPerson() || w.Kind == plan.WaitAsk })
}

func renderEvent(name string, fields map[string]any) string {
	line := []string{name}
	switch name {
	case bus.Status:
		return join("phase", fields["phase"].(string))
	case bus.StepStatus:
		line[0] = "step"
	case bus.StepWait:
		return join(name, subject(fields), fields["kind"].(string))
	}
	status, _ := fields["status"].(string)
	line = append(line, subject(fields), status)
	if done, ok := fields["done"].(float64); ok && status != "running" {
		line = append(line, fmt.Sprintf("%v/%v", done, fields["total"]))
	}
	if name == bus.TurnEnd {
		return join(line...) // End follows, and says the rest.
	}
	if approved, ok := fields["approved"]; ok {
		line = append(line, fmt.Sprint("approved=", approved))
	}
	for _, key := range []string{"kept", "optional", "finally", "uncertain", "delay", "error", "reason", "by", "values", "message", "child", "lock"} {
		line = append(line, show(key, fields[key]))
	}
	return join(line...)
}

func renderRequest(op *planexec.Plan) string {
	op = op.Whole()
	replan := op.Request.Replan
	if op.Request.First() {
		return "request plan"
	} else if replan == nil {
		return join("request round", strconv.Itoa(op.Request.Round), show("context", op.Request.Context))
	}
	_, summary, _ := strings.Cut(op.Request.Input, "failed.\n")
	completed := strings.Join(slices.Sorted(maps.Keys(op.Completed)), ",")
	return join("request replan", strconv.Itoa(replan.Attempt), show("failed", replan.Failed.ID), show("completed", completed),
		show("context", op.Request.Context)) + "\n  " + strings.ReplaceAll(summary, "\n", "; ")
}

// renderMarks returns a further line for a later plan, and for the request of a replan.
func renderMarks(op planexec.Op) string {
	var line []string
	if request, ok := op.(*planexec.Plan); ok && request.Request.Replan != nil {
		line = []string{show("round", request.Request.Round), show("more", request.Request.Replan.More), "remaining"}
		for _, s := range request.Request.Past.Remaining() {
			line = append(line, s.ID+only(s.DependsOn != nil, fmt.Sprint(s.DependsOn)))
		}
	} else if emit, ok := op.(*planexec.Emit); ok && emit.Name == bus.PlanResult {
		p := emit.Payload.(*plan.Plan)
		for _, s := range p.Steps {
			line = append(line, show(s.ID, string(p.Changes[s.ID])))
		}
		line = append(line, show("dropped", strings.Join(p.Dropped, ",")))
	}
	text := join(line...)
	return only(text != "", "\n  "+text)
}

func renderRounds(r *plan.Result) string {
	var dropped []string
	for _, s := range r.Steps {
		dropped = append(dropped, only(s.Dropped, s.ID))
	}
	return join(show("rounds", max(r.Rounds, 1)), show("dropped", strings.ReplaceAll(join(dropped...), " ", ",")))
}

func renderArgs(c *planexec.Call) string {
	if sh := c.Action.Sh; sh != nil {
		return show("sh", sh.Line())
	}
	return show("args", c.Args)
}

func renderCall(c *planexec.Call) string {
	line := []string{show("key", c.Key), show("output", c.Output), show("uncertain", c.Uncertain)}
	if c.Origin == planexec.FromModel {
		line = append(line, show("tool", c.Action.Tool))
	}
	if c.Attempt > 1 {
		line = append(line, show("attempt", c.Attempt))
	}
	if c.Action.Timeout > 0 {
		line = append(line, show("timeout", c.Action.Timeout.String()))
	}
	if c.Result != nil {
		line = append(line, show("result", string(c.Result.Status)))
	}
	return join(line...)
}

func renderAftermath(r *plan.Result) []string {
	lines := []string{join("run", string(r.Status), showTime("ended", r.Ended), show("attention", string(r.Attention)),
		show("failed_optional", r.Failures.Optional), show("failed_items", r.Failures.Items))}
	if c := r.Cancel; c != nil {
		lines = append(lines, join("cancel", show("by", c.By), show("reason", c.Reason), showTime("time", c.Time), show("error", c.Error)))
	}
	for _, s := range r.Steps {
		if s.Tail != nil {
			lines = append(lines, join("tail", s.ID, strconv.Quote(s.Tail.Stdout)))
		}
	}
	for _, s := range r.Standing {
		lines = append(lines, join("standing", s.Step, show("item", s.Item), show("tool", s.Tool), show("child", s.Child), show("uncertain", s.Uncertain)))
	}
	for _, u := range r.Undo {
		lines = append(lines, join("undo", u.Step, string(u.Status), show("tail", u.Tail != nil)))
	}
	for _, skipped := range r.SkippedUndos {
		lines = append(lines, join("skipped undo", r.Undo[skipped.Index].Step, show("by", skipped.By)))
	}
	for _, a := range r.Approvals {
		lines = append(lines, join("decision", a.Step, a.Action(), show("item", a.Item), show("item_name", a.ItemName), show("by", a.By)))
	}
	return lines
}

func renderResult(r *plan.Result) []string {
	lines := []string{join("run", string(r.Status), show("failed_step", r.FailedStep), show("replans", r.Replans), show("outputs", r.Outputs))}
	for _, s := range r.Steps {
		lines = append(lines, join("step", s.ID, string(s.Status), show("attempts", s.Attempts), show("uncertain", s.Uncertain), show("error", s.Error),
			show("child", s.Child), show("runs", strings.Join(s.Runs, ","))))
		for _, item := range s.Items {
			lines = append(lines, "  "+join("item", value.Text(item.Item), string(item.Status), show("error", item.Error)))
		}
	}
	for _, u := range r.Undo {
		lines = append(lines, join("undo", u.Step, show("item", u.Item), string(u.Status), show("error", u.Error)))
	}
	for _, a := range r.Approvals {
		lines = append(lines, join("approval", a.ID, a.Kind, a.Step, fmt.Sprint("approved=", a.Approved), show("by", a.By)))
	}
	for _, w := range r.Waiting {
		line := join("waiting", w.ID, w.Kind, w.Step, show("item", w.Item), only(w.ForPerson(), strconv.Quote(w.Question)), show("signal", w.Signal),
			show("lock", w.Lock), show("child", w.Child))
		lines = append(lines, join(line, showTime("next", w.Next), only(w.Kind != plan.WaitTool, showTime("expires", w.Expires))))
	}
	return lines
}

// show gives key=value, only the key for true, and nothing for an empty value.
func show(key string, v any) string {
	switch text := value.Text(v); {
	case v == true:
		return key
	case v == nil || v == false || v == 0 || text == "" || text == "{}":
		return ""
	case v == text && strings.ContainsAny(text, " \n"):
		return key + "=" + strconv.Quote(strings.ReplaceAll(text, `"`, "'"))
	default:
		return key + "=" + text
	}
}

func showTime(key string, at time.Time) string {
	return only(!at.IsZero(), key+"="+at.Sub(epoch).String())
}

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// renderStepKey shows a compensation's only where its own key does not give it away.
func renderStepKey(c *planexec.Call) string {
	return show("step_key", only(c.Key != c.StepKey+"-undo", c.StepKey))
}
