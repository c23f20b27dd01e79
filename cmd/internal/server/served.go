package server

import (
	"net/http"
	"path/filepath"
	"strings"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// Served is one of a server's scripts.
type Served struct {
	Name    string // Its file's, without .lua.
	Service *runtime.Service
	Acquire func() (_ *luaapi.Script, release func()) // It gives nil unless a version has loaded.
}

// scripts returns those that have loaded and are still there, in the order of their names.
func (s *Server) scripts() []*Served {
	return []*Served{{Name: strings.TrimSuffix(filepath.Base(s.Script), ".lua"), Service: s.Service, Acquire: s.Acquire}}
}

// named returns the script that a request names or, with no name, the only one.
func (s *Server) named(r *http.Request, name string) (*Served, error) {
	if only := s.scripts()[0]; (name == "" || name == only.Name) && callerOf(r).reaches(only.Name) {
		return only, nil
	}
	return nil, failf(http.StatusNotFound, "there is no script %q", name)
}

func (s *Server) listScripts(_ http.ResponseWriter, r *http.Request) error { return noRoute(r) }
