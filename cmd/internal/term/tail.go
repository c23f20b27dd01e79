package term

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// eachStream calls draw with the label and the text of each part of a tail that says more than an error.
func eachStream(t *plan.Tail, err string, draw func(label, text string)) {
	if t == nil {
		return
	}
	for _, stream := range [][2]string{{"stdout", t.Stdout}, {"stderr", t.Stderr}, {"log", t.Log}} {
		if text := clean(stream[1]); !strings.Contains(clean(err), strings.TrimSpace(text)) {
			draw(stream[0], text)
		}
	}
}

// failedOutput draws the end of what the step that has stopped the run has printed, or else one that was stopped with it.
func (p *page) failedOutput(r *plan.Result) {
	for _, s := range r.Steps {
		if r.FailedStep == "" && s.Status == plan.Cancelled && s.Tail != nil {
			p.fact("stopped", visible(s.ID))
		} else if s.ID != r.FailedStep {
			continue
		}
		eachStream(s.Tail, r.Error, p.fact)
		return
	}
}

func failedHere(i plan.ItemResult) bool { return i.Error != "" && i.Child == "" }

// offerLogs gives the commands that show all that has been printed where the run has failed.
func (p *page) offerLogs(r *plan.Result, command Command) {
	if r.Run == "" || r.BeforeLogs {
		return
	}
	ids, byModel := loggedFailures(r)
	// A planner's replies, or those for the answer, belong to no step.
	outsideSteps := r.Status == plan.Failed && r.FailedStep == "" && r.Usage.Calls > 0
	if ids != nil || outsideSteps {
		step := ""
		// A name must not leave out the step that has stopped the run, or pass for a flag.
		if len(ids) == 1 && !outsideSteps && cmp.Or(r.FailedStep, ids[0]) == ids[0] && !strings.HasPrefix(ids[0], "-") {
			step = " " + ShellWord(ids[0])
		}
		p.commandLine("full output", command.Line("logs "+ShellWord(r.Run)+step+only(byModel || outsideSteps, " --llm")))
	}
	if child := failedChild(r); child != "" {
		p.commandLine("child's log", command.Line("logs "+ShellWord(child)))
	}
}

// loggedFailures returns the steps whose failure, or whose undo's, the log says more of, and whether one is a model's.
func loggedFailures(r *plan.Result) (ids []string, byModel bool) {
	for _, s := range r.Steps {
		if s.Step != nil && s.Step.NoLog {
			continue
		}
		itemFailed := r.Failures.Items > 0 && slices.ContainsFunc(s.Items, failedHere)
		modelFailed := s.Step != nil && (s.Step.Model != nil || s.Calls != nil) && (itemFailed || s.Status == plan.Failed && s.Attempts > 0)
		if s.Tail != nil || itemFailed || modelFailed {
			ids, byModel = append(ids, s.ID), byModel || modelFailed
		}
	}
	for _, u := range r.Undo {
		if u.Tail != nil {
			ids = append(ids, u.Step)
		}
	}
	return slices.Compact(ids), byModel
}

// failedChild returns the child run that has most to answer for: one that could not be undone, else that of
// the step which has stopped the run, else the first that has failed.
func failedChild(r *plan.Result) (run string) {
	for _, u := range r.Undo {
		if u.Status == plan.Failed && u.Child != "" {
			return u.Child
		}
	}
	for _, s := range r.Steps {
		child := only(s.Status == plan.Failed, s.Child)
		if i := slices.IndexFunc(s.Items, func(i plan.ItemResult) bool { return i.Status == plan.Failed }); i >= 0 {
			child = s.Items[i].Child
		}
		if child != "" && (run == "" || s.ID == r.FailedStep) {
			run = child
		}
	}
	return run
}
