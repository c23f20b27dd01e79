package server

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/cmd/internal/metrics"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/spell"
)

// Served is one of a server's scripts. It is not changed once it has been published.
type Served struct {
	Name     string // Its file's, without .lua.
	Path     string
	Identity string // What its runs are stored under. It is empty, as are Service and Metrics, until its first load is over.
	Service  *runtime.Service
	Metrics  *metrics.Metrics
	Acquire  func() (_ *luaapi.Script, release func()) // It is nil unless a version has loaded and the file is still there.
	Warn     func(message string)                      // Unless it is nil, it logs a problem of this script.

	Removed bool          // Only its runs are left.
	Load    luaapi.Change // The latest. The first has no files.
	Loaded  time.Time     // When that was.
	Text    string        // That of its file, if that is loading or has failed to.
}

// roster is all of a server's scripts at one time.
type roster struct {
	all        []*Served
	byIdentity map[string]*Served
}

// Publish replaces the server's scripts. The runs of any other are not its business, unless they are below one of its own.
func (s *Server) Publish(scripts ...*Served) {
	byName := func(a, b *Served) int { return strings.Compare(a.Name, b.Name) }
	next := &roster{all: slices.SortedStableFunc(slices.Values(scripts), byName), byIdentity: map[string]*Served{}}
	for _, served := range scripts {
		if served.Service != nil {
			next.byIdentity[served.Identity] = served
		}
	}
	s.roster.Store(next)
}

func (s *Server) scriptsWhere(wanted func(*Served) bool) (found []*Served) {
	for _, served := range s.roster.Load().all {
		if wanted(served) {
			found = append(found, served)
		}
	}
	return found
}

// scripts returns those that have loaded and are still there, in the order of their names.
func (s *Server) scripts() []*Served {
	return s.scriptsWhere(func(served *Served) bool { return served.Acquire != nil })
}

// listed returns the scripts that are there, and the removed ones that have runs left.
func (s *Server) listed() ([]*Served, error) {
	if s.scriptsWhere(func(served *Served) bool { return served.Removed }) == nil {
		return s.roster.Load().all, nil
	}
	unfinished, err := s.Service.Unfinished()
	return s.scriptsWhere(func(served *Served) bool { return !served.Removed || slices.Contains(unfinished, served.Identity) }), err
}

// allNamed returns the scripts of a name or, with none, all that the caller reaches. Removed ones are among them.
func (s *Server) allNamed(r *http.Request, name string) ([]*Served, error) {
	who := callerOf(r)
	reached := s.scriptsWhere(func(served *Served) bool { return who.reaches(served.Name) })
	if name == "" {
		return reached, nil
	}
	for _, name := range []string{name, strings.TrimSuffix(strings.TrimSpace(name), ".lua")} {
		if found := slices.DeleteFunc(slices.Clone(reached), func(served *Served) bool { return served.Name != name }); len(found) > 0 {
			return found, nil
		}
	}
	if err := who.checkReaches(name); err != nil {
		return nil, err
	}
	return nil, failf(http.StatusNotFound, "there is no script %q%s", name, spell.Hint(name, slices.Values(namesOf(reached))))
}

// named returns the script that a request names or, with no name, the only one that the caller reaches.
// One that does not load counts too, or a request that is meant for it would go to another.
func (s *Server) named(r *http.Request, name string) (*Served, error) {
	found, err := s.allNamed(r, name)
	found = slices.DeleteFunc(found, func(served *Served) bool { return served.Removed })
	switch who := callerOf(r); {
	case err != nil:
		return nil, err
	case len(found) > 1:
		return nil, failf(http.StatusBadRequest, `this server has several scripts, so say which with "script": %s`, someOf(namesOf(found)))
	case len(found) == 1:
		return found[0], found[0].checkLoaded()
	case name != "":
		return nil, failf(http.StatusNotFound, "the script %q has been removed", name)
	case who.Scripts != nil:
		return nil, failf(http.StatusForbidden, "%s, and this server has none of them", who.limit())
	}
	return nil, failf(http.StatusNotFound, "there is no script in %s", s.Folder)
}

// namedIn is named for a request that has the name in its query, its body or both.
func (s *Server) namedIn(r *http.Request, body fields) (*Served, error) {
	name := r.URL.Query().Get("script")
	if inBody := body.text("script"); name == "" {
		name = inBody
	} else if inBody != "" && inBody != name {
		return nil, failf(http.StatusBadRequest, "the query names the script %q, and the body %q", name, inBody)
	}
	return s.named(r, name)
}

func (served *Served) checkLoaded() error {
	switch {
	case served.Acquire != nil:
		return nil
	case served.Load.Err != nil:
		return failf(http.StatusServiceUnavailable, "the script %q does not load: %v", served.Name, served.Load.Err)
	}
	return failf(http.StatusServiceUnavailable, "the script %q is still loading", served.Name)
}

func namesOf(scripts []*Served) (names []string) {
	for _, served := range scripts {
		if !served.Removed {
			names = append(names, served.Name)
		}
	}
	return names
}

func someOf(names []string) string {
	const most = 10
	if len(names) > most {
		return strings.Join(names[:most], ", ") + " or another of /v1/scripts"
	}
	return strings.Join(names, ", ")
}

// secrets returns a generation that has nothing but the secrets of all scripts, for what belongs to no one of them.
func (s *Server) secrets() *runtime.Generation {
	all := runtime.NewGeneration()
	all.Secrets.Guard("NEXUS_TOKEN", s.Getenv("NEXUS_TOKEN"))
	for _, served := range s.scripts() {
		script, release := served.Acquire()
		all.Secrets.Include(&script.Secrets)
		release()
	}
	return all
}
