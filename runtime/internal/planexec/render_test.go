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
		return join(title, strconv.Quote(op.Event.Fields()["question"].(string)))
	case *planexec.Sleep:
		return join(title, "until", op.Until.Sub(epoch).String())
	case *planexec.Listen:
		return join(title, strconv.Quote(op.Name), showTime("expires", op.Expires))
	case *planexec.Stop:
		return join("stop", title)
	case *planexec.End:
		r := op.Result
		return join("end", string(r.Status), show("answer", r.Answer), show("error", r.Error), show("rollback", r.Rollback), show("mistake", r.Mistake),
			only(waitsForMoreThanApprovals(r), showTime("wake", op.Wake)))
	}
	return title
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
	if done, ok := fields["done"]; ok && status != "running" {
		line = append(line, fmt.Sprintf("%v/%v", done, fields["total"]))
	}
	if name == bus.TurnEnd {
		return join(line...) // End follows, and says the rest.
	}
	if approved, ok := fields["approved"]; ok {
		line = append(line, fmt.Sprint("approved=", approved))
	}
	for _, key := range []string{"kept", "optional", "finally", "uncertain", "delay", "error", "reason", "by", "values", "message"} {
		line = append(line, show(key, fields[key]))
	}
	return join(line...)
}

func renderRequest(op *planexec.Plan) string {
	op = op.Whole()
	replan := op.Request.Replan
	if replan == nil {
		return "request plan"
	}
	_, summary, _ := strings.Cut(op.Request.Input, "failed.\n")
	completed := strings.Join(slices.Sorted(maps.Keys(op.Completed)), ",")
	return join("request replan", strconv.Itoa(replan.Attempt), show("failed", replan.Failed.ID), show("completed", completed),
		show("context", op.Request.Context)) + "\n  " + strings.ReplaceAll(summary, "\n", "; ")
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

func renderResult(r *plan.Result) []string {
	lines := []string{join("run", string(r.Status), show("failed_step", r.FailedStep), show("replans", r.Replans), show("outputs", r.Outputs))}
	for _, s := range r.Steps {
		lines = append(lines, join("step", s.ID, string(s.Status), show("attempts", s.Attempts), show("uncertain", s.Uncertain), show("error", s.Error)))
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
		line := join("waiting", w.ID, w.Kind, w.Step, show("item", w.Item), only(w.ForPerson(), strconv.Quote(w.Question)), show("signal", w.Signal))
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
