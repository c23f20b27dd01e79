package driver

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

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

	Reply map[string]any `json:"reply,omitzero"` // Unless it is nil, the values that answer an ask.

	AcceptEnv bool `json:"accept_env,omitzero"` // Go on with today's variables, and compare later ones with those.

	Rollback bool `json:"rollback,omitzero"` // Undo a completed run.

	Person *plan.Person `json:"person,omitzero"` // Set if By is proved.

	YesBy string `json:"yes_by,omitzero"` // Who has said --yes, if anybody. Only the local driver heeds it.

	PeopleOnly bool `json:"people_only,omitzero"` // With Cancel: the script's handlers answer no more of the run's questions.
}

// ErrHeldUp refuses to start a run before its turn.
var ErrHeldUp = errors.New("it is queued until the earlier runs of its trigger have ended; one of them may wait for a person")

// ErrOverlap refuses to take up a run that has ended, while another of its trigger's has not.
var ErrOverlap = errors.New("its trigger's runs may not overlap, and another has not ended; resume it after that one")

// Refuse returns the error of directions that do not fit a run.
func Refuse(run string, err error) error {
	if Forbids(err) {
		err = tool.Mark(err, ErrForbidden)
	}
	return tool.Mark(fmt.Errorf("run %s: %w", run, err), ErrRefused)
}

// Forbids reports whether directions are refused for who has given them.
func Forbids(err error) bool {
	_, byMachine := errors.AsType[planexec.Forbidden](err)
	return byMachine || errors.Is(err, ErrForbidden)
}

// RefuseIfOver returns the error of any directions to a run that has nothing left.
func RefuseIfOver(r Record) error {
	if r.Resumable {
		return nil
	}
	return Refuse(r.ID, fmt.Errorf("it is %s, and has nothing left to do or undo", r.Status))
}

// RefuseIfLost refuses a run that was cut off for good, as when its workflow was terminated. Its machine takes it to be going on.
func RefuseIfLost(r Record) error {
	if r.Status != plan.Interrupted || r.Resumable {
		return nil
	}
	return Refuse(r.ID, fmt.Errorf("it can be neither resumed nor rolled back: %s", r.Error))
}

// Pending returns the directions as they are shown while they wait.
func (d *Directions) Pending() plan.PendingDecision {
	p := plan.PendingDecision{Action: "resume", Request: d.Request, Reason: d.Reason, By: d.By}
	switch {
	case d.Cancel:
		p.Action = "cancel"
	case d.Rollback:
		p.Action = "rollback"
	case d.Reject:
		p.Action = "reject"
	case d.Approve:
		p.Action = "approve"
	case d.Reply != nil:
		p.Action = "reply"
	}
	return p
}

// AddsNothingTo reports whether the directions only carry a run on, or repeat earlier ones.
func (d *Directions) AddsNothingTo(earlier Directions, run string) bool {
	return d.OnlyCarriesOn() || d.Pending().Action == earlier.Pending().Action && d.mayAnswer(run, earlier.Request) &&
		slices.Equal(d.Retry, earlier.Retry) && slices.Equal(d.Skip, earlier.Skip) && d.Reload == earlier.Reload &&
		reflect.DeepEqual(d.Reply, earlier.Reply)
}

// OnlyCarriesOn reports whether the directions decide nothing.
func (d *Directions) OnlyCarriesOn() bool {
	return !d.Answers() && !d.Cancel && !d.Rollback && !d.Reload && len(d.Retry)+len(d.Skip) == 0
}

// Answers reports whether the directions answer a question.
func (d *Directions) Answers() bool { return d.Approve || d.Reject || d.Reply != nil }

// mayAnswer reports whether the directions name the request, or name none.
func (d *Directions) mayAnswer(run, request string) bool {
	return d.Request == "" || request == d.Request || request == run+"-"+d.Request
}

// Resumed returns the directions as the input of a run that no process is driving.
func (d *Directions) Resumed(result *plan.Result) (r *planexec.Resumed, err error) {
	r = &planexec.Resumed{Retry: d.Retry, Skip: d.Skip, By: d.By, Person: d.Person}
	if d.Cancel {
		r.Cancel = &planexec.Cancelled{Reason: d.Reason, By: d.By, PeopleOnly: d.PeopleOnly}
	}
	if d.Rollback {
		r.Rollback = &planexec.Rollback{By: d.By, Reason: d.Reason}
	}
	if d.Answers() {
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
		if i := slices.IndexFunc(result.Waiting, func(w plan.Wait) bool { return !w.ForPerson() }); i >= 0 && result.Status == plan.Waiting {
			err = fmt.Errorf("%w, which waits for the %s of step %q and will then carry it on", err, result.Waiting[i].Kind, result.Waiting[i].Step)
		}
	}
	return facts, err
}
