package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/nexus/nexus/cmd/internal/people"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

func (s *Server) approve(w http.ResponseWriter, r *http.Request) error {
	return s.direct(w, r, runtime.Directions{Approve: true}, map[string]string{"id": "string", "reason": "string"})
}

// answer replies to an ask. A body without "values" has them among its own fields.
func (s *Server) answer(w http.ResponseWriter, r *http.Request) error {
	return s.direct(w, r, runtime.Directions{Reply: map[string]any{}}, map[string]string{"id": "string", "values": "object"})
}

func (s *Server) reject(w http.ResponseWriter, r *http.Request) error {
	return s.direct(w, r, runtime.Directions{Reject: true}, map[string]string{"id": "string", "reason": "string"})
}

func (s *Server) cancel(w http.ResponseWriter, r *http.Request) error {
	return s.direct(w, r, runtime.Directions{Cancel: true}, map[string]string{"reason": "string", "if_revision": "string"})
}

func (s *Server) resume(w http.ResponseWriter, r *http.Request) error {
	return s.direct(w, r, runtime.Directions{}, map[string]string{"retry": "string[]", "skip": "string[]", "reload": "boolean", "if_revision": "string"})
}

func (s *Server) direct(w http.ResponseWriter, r *http.Request, d runtime.Directions, types map[string]string, warnings ...string) error {
	wait, err := wantsWait(r)
	if err = cmp.Or(err, checkQuery(r, "wait")); err != nil {
		return err
	}
	trail, err := s.trail(r)
	if err != nil {
		return err
	}
	who := callerOf(r)
	types["by"], types["accept_env"] = "string", "boolean"
	object, err := readObject(r)
	if err != nil {
		return err
	}
	if d.Reply != nil && object["values"] == nil {
		d.Reply = takeOthers(object, types)
	}
	body, err := checkFields(object, types)
	if err != nil {
		return err
	}
	d.Request, d.Reason = body.text("id"), body.text("reason")
	d.By, d.Person = cmp.Or(who.name(body.text("by")), "the API"), who.person()
	d.Retry, d.Skip, d.Reload = body.texts("retry"), body.texts("skip"), body["reload"] == true
	d.AcceptEnv = body["accept_env"] == true
	if values, ok := body["values"].(map[string]any); ok {
		d.Reply = values
	}
	if answers := d.Approve || d.Reject || d.Reply != nil; !answers && !who.has(people.Admin) {
		if err := s.checkRunner(who, trail.Run, d.Skip); err != nil {
			return err
		}
	}
	var more []string
	err = s.ifRevision(r.Context(), trail.Run, body.text("if_revision"), func() (err error) {
		more, err = s.Service.ResumeWithWarnings(r.Context(), trail.Run, d)
		return err
	})
	if errors.Is(err, runtime.ErrForbidden) && !who.has(people.Approve) {
		return fmt.Errorf("%w that has the role approve", err)
	} else if err != nil {
		return err
	}
	return s.replyWithRun(w, r, http.StatusAccepted, trail.Run, wait, append(warnings, more...)...)
}

// checkRunner keeps one who is no admin from cancelling or resuming somebody else's run, and from getting round
// the role approve by skipping a question.
func (s *Server) checkRunner(who caller, run string, skip []string) error {
	result, err := s.Engine.Result(run)
	if err != nil {
		return err
	}
	if !strings.EqualFold(result.StartedBy, who.Name) {
		return failf(http.StatusForbidden, "%s may cancel or resume only their own runs, and run %s was started by %s; that takes the role admin",
			who.Name, run, cmp.Or(result.StartedBy, "no named person"))
	}
	for _, step := range skip {
		if !who.has(people.Approve) && isUndecided(result, step) {
			return failf(http.StatusForbidden, "run %s: to skip step %q is to decide its question, which takes the role approve", run, step)
		}
	}
	return nil
}

// isUndecided reports whether a step has a question of its own, to which nobody has said yes.
func isUndecided(result *plan.Result, step string) bool {
	asks := func(s *plan.Step) bool {
		return s.ID == step && (s.Approve != nil || s.Await != nil && s.Await.Ask != nil)
	}
	grants := func(a plan.Approval) bool { return a.Step == step && a.Child == "" && a.Approved }
	return result.Plan != nil && slices.ContainsFunc(result.Plan.Steps, asks) && !slices.ContainsFunc(result.Approvals, grants)
}
