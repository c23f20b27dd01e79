package driver

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Directions is what a person has decided about a run. Its zero value only carries the run on.
// Temporal's histories hold it, so its fields keep their names.
type Directions struct {
	Approve bool     `json:"Approve"`
	Reject  bool     `json:"Reject"`
	Request string   `json:"Request"` // Which question to approve or reject; needed if there are several.
	Cancel  bool     `json:"Cancel"`
	Retry   []string `json:"Retry"` // Steps that were interrupted, or failed.
	Skip    []string `json:"Skip"`
	Reload  bool     `json:"Reload"` // Go on with today's files, in place of those that the run has stored.
	Reason  string   `json:"Reason"`
	By      string   `json:"By"`

	AcceptEnv bool `json:"accept_env,omitzero"` // Go on with today's variables, and compare later ones with those.

	YesBy string `json:"yes_by,omitzero"` // Who has said --yes, if anybody. Only the local driver heeds it.
}

// ErrHeldUp refuses to start a run before its turn.
var ErrHeldUp = errors.New("it is queued until the earlier runs of its trigger have ended; one of them may wait for a person")

// ErrOverlap refuses to take up a run that has ended, while another of its trigger's has not.
var ErrOverlap = errors.New("its trigger's runs may not overlap, and another has not ended; resume it after that one")

// Refuse returns the error of directions that do not fit a run.
func Refuse(run string, err error) error {
	return tool.Mark(fmt.Errorf("run %s: %w", run, err), ErrRefused)
}

// RefuseIfOver returns the error of any directions to a run that has nothing left.
func RefuseIfOver(r Record) error {
	if r.Resumable {
		return nil
	}
	return Refuse(r.ID, fmt.Errorf("it is %s, and has nothing left to do or undo", r.Status))
}

// Pending returns the directions as they are shown while they wait.
func (d *Directions) Pending() plan.PendingDecision {
	p := plan.PendingDecision{Action: "resume", Request: d.Request, Reason: d.Reason, By: d.By}
	switch {
	case d.Cancel:
		p.Action = "cancel"
	case d.Reject:
		p.Action = "reject"
	case d.Approve:
		p.Action = "approve"
	}
	return p
}

// AddsNothingTo reports whether the directions only carry a run on, or repeat earlier ones.
func (d *Directions) AddsNothingTo(earlier Directions, run string) bool {
	action := d.Pending().Action
	if action == "resume" && len(d.Retry)+len(d.Skip) == 0 && !d.Reload {
		return true
	}
	return action == earlier.Pending().Action && d.mayAnswer(run, earlier.Request) &&
		slices.Equal(d.Retry, earlier.Retry) && slices.Equal(d.Skip, earlier.Skip) && d.Reload == earlier.Reload
}

// mayAnswer reports whether the directions name the request, or name none.
func (d *Directions) mayAnswer(run, request string) bool {
	return d.Request == "" || request == d.Request || request == run+"-"+d.Request
}

// Resumed returns the directions as the input of a run that no process is driving.
func (d *Directions) Resumed(result *plan.Result) (r *planexec.Resumed, err error) {
	r = &planexec.Resumed{Retry: d.Retry, Skip: d.Skip, By: d.By}
	if d.Cancel {
		r.Cancel = &planexec.Cancelled{Reason: d.Reason}
	}
	if d.Approve || d.Reject {
		r.Answer, err = d.answer(result)
	}
	return r, err
}

// Facts returns the directions as the inputs of a run that is being driven. They name questions and
// not steps, so one that is delivered twice decides nothing new.
func (d *Directions) Facts(result *plan.Result, driver string) (facts []planexec.Fact, err error) {
	r, err := d.Resumed(result)
	if r.Answer != nil {
		facts = append(facts, r.Answer)
	}
	for _, w := range result.Waiting {
		if retry := slices.Contains(d.Retry, w.Step); w.Kind == plan.WaitInterrupted && (retry || slices.Contains(d.Skip, w.Step)) {
			facts = append(facts, &planexec.Decided{Request: w.ID, Decision: plan.Decision{Approved: retry, By: d.By}})
		}
	}
	if r.Cancel != nil {
		facts = append(facts, r.Cancel)
	}
	if err == nil && (facts == nil || d.Reload) {
		err = fmt.Errorf("it is already being run, by %s", driver)
	}
	return facts, err
}

func (d *Directions) answer(result *plan.Result) (*planexec.Decided, error) {
	open := slices.DeleteFunc(slices.Clone(result.Waiting), func(w plan.Wait) bool { return w.Kind == plan.WaitInterrupted })
	chosen := slices.DeleteFunc(slices.Clone(open), func(w plan.Wait) bool { return !d.mayAnswer(result.Run, w.ID) })
	var choices strings.Builder
	for _, w := range open {
		fmt.Fprintf(&choices, "\n--id %s  %s", w.ID, strings.TrimPrefix(w.Step+": "+w.Question, ": "))
	}
	switch {
	case len(chosen) == 1:
		return &planexec.Decided{Request: chosen[0].ID, Decision: plan.Decision{Approved: d.Approve, Reason: d.Reason, By: d.By}}, nil
	case len(open) == 0 && len(result.Waiting) > 0:
		return nil, fmt.Errorf("it waits for no approval, but to be resumed with --retry %s or --skip %[1]s", result.Waiting[0].Step)
	case result.Queued:
		return nil, errors.New("it is queued, and has asked nothing yet")
	case len(open) == 0:
		return nil, fmt.Errorf("it is %s, and waits for no approval", result.Status)
	case d.Request != "":
		return nil, fmt.Errorf("it has no open request %q; it has:%s", d.Request, &choices)
	}
	return nil, fmt.Errorf("it has %d open requests; pick one:%s", len(open), &choices)
}
