package server

import (
	"errors"
	"net/http"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// mostPreviews bounds the plans that are made at once, which may each call a model.
const mostPreviews = 64

func (s *Server) plan(w http.ResponseWriter, r *http.Request) error {
	body, err := readFields(r, map[string]string{
		"goal": "string", "context": "object", "from": "string", "request": "integer", "script": "string", "version": "string",
	})
	if err != nil {
		return err
	}
	served, err := s.planner(r, body)
	if err != nil {
		return err
	}
	select {
	case s.previews <- struct{}{}:
		defer func() { <-s.previews }()
	default:
		return failf(http.StatusTooManyRequests, "the limit of %d plans at once has been reached", mostPreviews)
	}
	script, release := served.Acquire()
	defer release()
	if err := checkVersion(body, script); err != nil {
		return err
	}
	request, err := s.planRequest(r, served, body, &script.Secrets)
	if err != nil {
		return err
	}
	p, _, err := script.Preview(r.Context(), request, nil)
	if errors.Is(err, runtime.ErrInput) {
		return err
	} else if err != nil {
		return failure{http.StatusUnprocessableEntity, err}
	}
	data := listing.Plan(p)
	if data["version"] = versionOf(script); len(p.Given) > 0 {
		data["context"] = p.Given
	}
	if request.Run != "" {
		data["from"] = secret.Mask(&script.Secrets, listing.Request(request))
	}
	return reply(w, http.StatusOK, data)
}

// planner returns the script that is to plan. A stored run says which, if the request does not.
func (s *Server) planner(r *http.Request, body fields) (*Served, error) {
	if from := body.text("from"); from != "" && s.Folder != "" && body.text("script") == "" && r.URL.Query().Get("script") == "" {
		trail, err := s.trailOf(r, from)
		if err != nil {
			return nil, err
		}
		if served := s.roster.Load().byIdentity[trail.Script]; served != nil {
			return s.named(r, served.Name)
		}
	}
	return s.namedIn(r, body)
}

// planRequest returns what a body asks of the planners: a goal, or a request of a stored run.
func (s *Server) planRequest(r *http.Request, served *Served, body fields, secrets *secret.Set) (*runtime.PlanRequest, error) {
	number, _ := body["request"].(float64)
	switch {
	case body["from"] == nil && body["request"] != nil:
		return nil, failf(http.StatusBadRequest, `"request" goes only with "from"`)
	case body["from"] == nil:
		return &runtime.PlanRequest{Request: plan.Request{Intent: body.intent()}}, nil
	case body["goal"] != nil || body["context"] != nil:
		return nil, failf(http.StatusBadRequest, `"from" plans a run's own goal and context, so it takes no others`)
	case body["request"] != nil && number < 1:
		return nil, failf(http.StatusBadRequest, `"request": want the number of a plan request, 1 or more`)
	}
	trail, err := s.trailOf(r, body.text("from"))
	if err != nil {
		return nil, err
	} else if trail.Script != served.Identity && trail.Parent != "" {
		return nil, failf(http.StatusBadRequest, "run %s is a child with another script, whose planners these are not", trail.Run)
	} else if trail.Script != served.Identity {
		return nil, failf(http.StatusBadRequest, "run %s is of another script, whose planners these are not", trail.Run)
	}
	request, _, err := listing.PickRequest(s.Engine, trail.Run, int(number), secrets)
	return request, err
}
