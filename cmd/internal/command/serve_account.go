package command

import (
	"path/filepath"
	"sync/atomic"

	"github.com/nexus/nexus/cmd/internal/metrics"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// account is what a server has for the runs that are stored under one identity.
type account struct {
	identity string
	service  *runtime.Service
	metrics  *metrics.Metrics
	name     string
	watcher  atomic.Pointer[luaapi.Watcher] // It is nil while no file has the identity.
}

// accountOf returns that of an identity, which it starts the first time. A watcher, unless it is nil, is its script's from now on.
func (r *roster) accountOf(identity, path string, watcher *luaapi.Watcher) (_ *account, err error) {
	if a := r.account(identity); a != nil {
		if watcher != nil {
			a.watcher.Store(watcher)
		}
		return a, nil
	}
	a := &account{identity: identity, name: scriptName(path), metrics: metrics.New(identity)}
	a.watcher.Store(watcher)
	r.accounts.Store(identity, a) // A run may end before its service has been returned.
	options := r.limits
	options.Script, options.Warn, options.Current = identity, func(err error) { r.logOf(path).DatedWarning(err.Error()) }, a.current
	if r.shared == nil {
		a.service, err = r.engine.Serve(options)
		r.shared = a.service
	} else {
		a.service, err = r.shared.Sibling(options)
	}
	if err != nil {
		r.accounts.Delete(identity)
	}
	return a, err
}

func (r *roster) account(identity string) *account {
	found, _ := r.accounts.Load(identity)
	a, _ := found.(*account)
	return a
}

func (r *roster) allAccounts(yield func(*account) bool) {
	r.accounts.Range(func(_, a any) bool { return yield(a.(*account)) })
}

func (a *account) current() (*runtime.Generation, func()) {
	if watcher := a.watcher.Load(); watcher != nil {
		if script, release := watcher.Acquire(); script != nil {
			return script.Generation, release
		}
	}
	return nil, func() {}
}

// adoptLeftovers takes charge of the unfinished runs of the folder's scripts that are gone, or do not load.
func (r *roster) adoptLeftovers() error {
	identities, err := r.shared.Unfinished()
	if err != nil {
		return err
	}
	for _, identity := range identities {
		path := filepath.Join(r.folder, filepath.Base(identity))
		own, err := r.identityAt(path)
		if err == nil && (identity == own || identity == path) {
			_, err = r.accountOf(identity, path, nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// identityAt returns that of a file which is gone or does not load.
func (r *roster) identityAt(path string) (string, error) {
	origin, _ := luaapi.Locate(path) // If its project cannot be read, it is known by its path.
	return r.engine.IdentityOf(path, origin.Name())
}
