package server

import (
	"net/http"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/value"
)

// triggersData describes a script's triggers as they stand.
func (*Served) triggersData(script *luaapi.Script) ([]any, error) {
	return value.ListOf(script.Triggers(), func(t *luaapi.Trigger) any { return t.Data() }), nil
}

func (s *Server) fireTrigger(_ http.ResponseWriter, r *http.Request) error { return noRoute(r) }

func (s *Server) backfill(_ http.ResponseWriter, r *http.Request) error { return noRoute(r) }

func (s *Server) pause(_ http.ResponseWriter, r *http.Request) error { return noRoute(r) }

func (s *Server) unpause(_ http.ResponseWriter, r *http.Request) error { return noRoute(r) }
