package server

import (
	"net/http"
	"slices"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

func (s *Server) script(w http.ResponseWriter, r *http.Request) error {
	served, err := s.namedIn(r, nil)
	if err != nil {
		return err
	}
	data, err := s.scriptData(served, true)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, data)
}

func (s *Server) listScripts(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r, "pauses_of"); err != nil {
		return err
	}
	listed, err := s.listed()
	if err != nil {
		return err
	}
	scripts, names, query := []any{}, namesOf(listed), r.URL.Query()
	for _, served := range listed {
		if served.Removed && slices.Contains(names, served.Name) || !callerOf(r).reaches(served.Name) {
			continue // A script that has come to be stored under something else is listed once.
		}
		data, err := s.scriptData(served, !query.Has("pauses_of") || query.Get("pauses_of") == served.Name)
		if err != nil {
			return err
		}
		scripts, names = append(scripts, data), append(names, served.Name)
	}
	return reply(w, http.StatusOK, map[string]any{"scripts": scripts})
}

func (s *Server) scriptData(served *Served, withPauses bool) (_ map[string]any, err error) {
	data := map[string]any{"name": value.Printable(served.Name), "script": value.Printable(served.Path)}
	if served.Load.Err != nil {
		data["error"] = value.Printable(value.Shorten(served.Load.Err.Error()))
	}
	if served.Load.Files != nil {
		data["reload"] = value.Fields(map[string]any{
			"time": served.Loaded.UTC().Format(time.RFC3339), "files": value.Strings(served.Load.Files), "error": data["error"],
		})
	}
	if served.Acquire == nil {
		if data["loaded"] = false; served.Removed {
			data["removed"] = true
		}
		return data, nil
	}
	script, release := served.Acquire()
	defer release()
	data["version"] = versionOf(script)
	if !withPauses { // On Temporal, each takes a request to the cluster.
		data["triggers"] = value.ListOf(script.Triggers(), func(t *luaapi.Trigger) any { return s.withAddress(served.Name, t.Data()) })
	} else if data["triggers"], err = s.triggersData(served, script); err != nil {
		return nil, err
	}
	if data["keywords"] = value.Strings(script.Keywords()); script.Inputs != nil {
		data["inputs"] = script.Inputs.Schema()
	}
	return secret.Mask(&script.Secrets, value.Fields(data)), nil
}
