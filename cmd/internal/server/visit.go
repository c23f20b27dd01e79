package server

import (
	"context"
	"io"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime"
)

// recheckInterval is how long a silent request outlasts its token at most.
const recheckInterval = 250 * time.Millisecond

var errRevoked = failf(http.StatusUnauthorized, "the token was revoked while this request was open")

// visit is a request, with its caller. If that has a named token, the request ends when the token is
// revoked: its body cannot be read to the end, and nothing more is written to it.
type visit struct {
	http.ResponseWriter
	guests *guests
	caller caller
	cancel context.CancelFunc

	begun   bool // The status has been written.
	checked bool // The token has been looked up for what is written until the next flush.
	revoked bool
}

type visitKey struct{}

func visitOf(r *http.Request) *visit { return r.Context().Value(visitKey{}).(*visit) }

// identify takes the caller to be whoever has the token with that hash.
func (v *visit) identify(hash string) error {
	token, err := v.guests.find(hash)
	if err != nil { // The cause names a path, and the caller may be anybody.
		return failf(http.StatusServiceUnavailable, "the named tokens cannot be read")
	} else if token == nil {
		return failf(http.StatusUnauthorized, "the token is wrong, or has been revoked")
	}
	v.caller = caller(*token)
	v.guests.add(v)
	return nil
}

func (v *visit) isRevoked() bool {
	if v.caller.Hash != "" && !v.checked && !v.revoked {
		v.checked, v.revoked = true, v.guests.isRevoked(v.caller.Hash)
	}
	return v.revoked
}

func (v *visit) WriteHeader(status int) {
	if v.begun = true; v.isRevoked() {
		replyError(v.ResponseWriter, errRevoked)
	} else {
		v.ResponseWriter.WriteHeader(status)
	}
}

func (v *visit) Write(p []byte) (int, error) {
	if !v.begun {
		v.WriteHeader(http.StatusOK)
	}
	if v.isRevoked() {
		return 0, errRevoked
	}
	return v.ResponseWriter.Write(p)
}

// FlushError and Unwrap are for [http.ResponseController].
func (v *visit) FlushError() error {
	v.checked = false
	return http.NewResponseController(v.ResponseWriter).Flush()
}

func (v *visit) Unwrap() http.ResponseWriter { return v.ResponseWriter }

// upload is the body of a visit, which may take long to arrive.
type upload struct {
	io.ReadCloser
	visit *visit
}

func (u upload) Read(p []byte) (int, error) {
	n, err := u.ReadCloser.Read(p)
	if hash := u.visit.caller.Hash; err == io.EOF && hash != "" && u.visit.guests.isRevoked(hash) {
		return n, errRevoked
	}
	return n, err
}

func (v *visit) end() {
	if v.cancel(); v.caller.Hash != "" {
		v.guests.remove(v)
	}
}

// guests is the open requests that have named tokens. One timer looks each of their tokens up for all of them.
type guests struct {
	engine *runtime.Engine

	mu   sync.Mutex
	open map[string]map[*visit]bool // By their tokens' hashes.
	due  bool                       // The timer is set.
}

func (g *guests) receive(w http.ResponseWriter, r *http.Request) (*visit, *http.Request) {
	ctx, cancel := context.WithCancel(r.Context())
	v := &visit{ResponseWriter: w, guests: g, cancel: cancel}
	r = r.WithContext(context.WithValue(ctx, visitKey{}, v))
	r.Body = upload{r.Body, v}
	return v, r
}

func (g *guests) find(hash string) (*runtime.Token, error) {
	tokens, err := g.engine.Tokens()
	if err != nil {
		return nil, err
	}
	return tokens.Find(hash)
}

// isRevoked takes a token that cannot be looked up to stand as it last did.
func (g *guests) isRevoked(hash string) bool {
	token, err := g.find(hash)
	return err == nil && token == nil
}

func (g *guests) add(v *visit) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.open[v.caller.Hash] == nil {
		g.open[v.caller.Hash] = map[*visit]bool{}
	}
	if g.open[v.caller.Hash][v] = true; !g.due {
		g.due = true
		time.AfterFunc(recheckInterval, g.recheck)
	}
}

func (g *guests) remove(v *visit) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if delete(g.open[v.caller.Hash], v); len(g.open[v.caller.Hash]) == 0 {
		delete(g.open, v.caller.Hash)
	}
}

func (g *guests) recheck() {
	g.mu.Lock()
	hashes := slices.Collect(maps.Keys(g.open))
	g.mu.Unlock()
	revoked := slices.DeleteFunc(hashes, func(hash string) bool { return !g.isRevoked(hash) })
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, hash := range revoked {
		for v := range g.open[hash] {
			v.cancel()
		}
	}
	if g.due = len(g.open) > 0; g.due {
		time.AfterFunc(recheckInterval, g.recheck)
	}
}
