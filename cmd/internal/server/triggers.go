package server

import (
	"cmp"
	"context"
	"net/http"

	"github.com/nexus/nexus/cmd/internal/trigger"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// triggersData describes a script's triggers as they stand. While the service is not ready, each says why its pause is not known.
func (s *Server) triggersData(served *Served, script *luaapi.Script) (_ []any, err error) {
	var triggers []map[string]any
	if trouble := served.Service.Ready(); trouble != nil {
		triggers = withoutPauses(script, trouble)
	} else {
		triggers, err = trigger.Describe(served.Service.Triggers(), script.Triggers()...)
	}
	return value.ListOf(triggers, func(t map[string]any) any { return s.withAddress(served.Name, t) }), err
}

func withoutPauses(script *luaapi.Script, why error) (triggers []map[string]any) {
	for _, t := range script.Triggers() {
		data := t.Data()
		data["pause_error"] = value.Printable(why.Error())
		triggers = append(triggers, data)
	}
	return triggers
}

// withTrigger calls act with the trigger that a request names, and with its body, which may have by besides those fields.
func (s *Server) withTrigger(r *http.Request, types map[string]string, act func(*trigger.Control, fields) error) error {
	served, err := s.named(r, r.PathValue("script"))
	if err != nil {
		return err
	}
	r.SetPathValue("script", served.Name) // It may have been given as a file's.
	types["by"] = "string"
	body, err := readFields(r, types)
	if err != nil {
		return err
	}
	script, release := served.Acquire()
	defer release()
	control, err := trigger.Find(script, served.Service.Triggers(), r.PathValue("name"))
	if err != nil {
		return err
	}
	control.By = callerOf(r).name(body.text("by"))
	return act(control, body)
}

func (s *Server) fireTrigger(w http.ResponseWriter, r *http.Request) error {
	wait, err := wantsWait(r)
	if err = cmp.Or(err, checkQuery(r, "wait")); err != nil {
		return err
	}
	var receipt runtime.Receipt
	err = s.withTrigger(r, map[string]string{"context": "object"}, func(c *trigger.Control, body fields) (err error) {
		values, _ := body["context"].(map[string]any)
		var f runtime.Firing
		if key := r.Header.Get("Idempotency-Key"); key != "" {
			f.Key, f.TTL, f.Digest = "fire "+r.PathValue("name")+" "+requestKey(callerOf(r).Name, c.By, key), keyTTL, digestOf(values)
		}
		receipt, err = c.Fire(traced(r), values, f)
		return err
	})
	switch {
	case err != nil:
		return err
	case trigger.Declined(receipt) != nil:
		return reply(w, http.StatusOK, trigger.Declined(receipt))
	case receipt.Repeat && !wait:
		return s.replyWithRun(w, r, http.StatusOK, receipt.Run, false)
	}
	return s.replyWithRun(w, r, http.StatusAccepted, receipt.Run, wait)
}

func (s *Server) backfill(w http.ResponseWriter, r *http.Request) error {
	return s.changeTrigger(w, r, http.StatusAccepted, map[string]string{"from": "string", "to": "string"}, func(c *trigger.Control, body fields) (map[string]any, error) {
		return c.Backfill(context.WithoutCancel(r.Context()), body.text("from"), body.text("to")) // A client that goes leaves no half.
	})
}

func (s *Server) pause(w http.ResponseWriter, r *http.Request) error {
	return s.changeTrigger(w, r, http.StatusOK, map[string]string{"reason": "string"}, func(c *trigger.Control, body fields) (map[string]any, error) {
		return c.Pause(body.text("reason"))
	})
}

func (s *Server) unpause(w http.ResponseWriter, r *http.Request) error {
	return s.changeTrigger(w, r, http.StatusOK, map[string]string{"reason": "string"}, func(c *trigger.Control, _ fields) (map[string]any, error) {
		return c.Unpause()
	})
}

// changeTrigger is withTrigger for a route that replies with what the change returns.
func (s *Server) changeTrigger(w http.ResponseWriter, r *http.Request, status int, types map[string]string,
	change func(*trigger.Control, fields) (map[string]any, error)) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	return s.withTrigger(r, types, func(c *trigger.Control, body fields) error {
		data, err := change(c, body)
		if err != nil {
			return err
		}
		return reply(w, status, s.withAddress(r.PathValue("script"), data))
	})
}
