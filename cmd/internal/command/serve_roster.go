package command

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nexus/nexus/cmd/internal/server"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/cmd/internal/trigger"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// settleAgain is the time before another try at a script that has loaded, but could not be given a service.
const settleAgain = 2 * time.Second

// roster keeps track of a server's scripts as their files come, change and go. One goroutine changes it.
type roster struct {
	*session
	folder string // It is empty if one script is served.
	limits runtime.ServiceOptions
	shared *runtime.Service // The first, of which the others are siblings.
	files  map[string]*scriptFile

	accounts sync.Map // By identity. None is ever dropped, so that its runs can be finished.
	runners  atomic.Pointer[[]*trigger.Runner]
}

// scriptFile is a file that may be a script.
type scriptFile struct {
	luaapi.FolderChange // The latest.
	changed             time.Time
	text                string // It is read only if the file is loading, or has failed to.
	module              bool
	account             *account
	runner              *trigger.Runner // That of the account.
}

func scriptName(path string) string { return strings.TrimSuffix(filepath.Base(path), ".lua") }

func (r *roster) logOf(path string) term.ScriptLog {
	if r.folder == "" || path == "" {
		return term.ScriptLog{Console: r.out.console}
	}
	return term.ScriptLog{Console: r.out.console, Script: scriptName(path)}
}

// start serves the scripts that the first changes tell of.
func (r *roster) start(changes []luaapi.FolderChange) (scripts []*server.Served, err error) {
	if r.note(changes); r.folder != "" { // A folder has a service of its own, since it may have no script.
		options := r.limits
		options.Script, options.Warn = r.folder, func(err error) { r.out.console.DatedWarning(err.Error()) }
		if r.shared, err = r.engine.Serve(options); err == nil {
			_, err = r.settle()
		}
		if err == nil {
			err = r.adoptLeftovers()
		}
	}
	if err == nil {
		scripts, err = r.settle()
	}
	if err != nil && r.shared != nil {
		r.shared.Stop(r.ctx)
	}
	if err != nil {
		return nil, err
	}
	for _, change := range changes {
		r.report(change, true)
	}
	if len(r.files) == 0 {
		r.out.console.DatedWarning("There is no script in " + r.folder + " yet. Each *.lua that is put there is served.")
	}
	return scripts, nil
}

// follow keeps the web server's scripts up to date until ctx ends.
func (r *roster) follow(ctx context.Context, files servedFiles, web *server.Server) {
	for again := (<-chan time.Time)(nil); ; {
		select {
		case <-ctx.Done():
			return
		case <-files.Changed():
		case <-again:
		}
		changes := files.Changes()
		r.note(changes)
		scripts, err := r.settle()
		web.Publish(scripts...)
		for _, change := range changes {
			r.report(change, false)
		}
		if err != nil && again == nil {
			r.out.console.DatedWarning("A script cannot be served for now: " + err.Error())
		}
		if again = nil; err != nil {
			again = time.After(settleAgain)
		}
	}
}

// note takes in changes, which have no effect until settle.
func (r *roster) note(changes []luaapi.FolderChange) {
	for _, change := range changes {
		switch f := r.files[change.Path]; {
		case change.Path == "":
		case change.Removed:
			delete(r.files, change.Path)
		case f == nil:
			r.files[change.Path] = new(scriptFile).take(change)
		default:
			f.take(change)
		}
	}
}

func (f *scriptFile) take(change luaapi.FolderChange) *scriptFile {
	f.FolderChange, f.changed, f.text = change, time.Now(), ""
	if change.Watcher == nil || change.Err != nil {
		f.text = textOf(change.Path)
	}
	return f
}

// textOf returns "" for a file that cannot be read quickly. Its load says what is wrong with it.
func textOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > 1<<20 {
		return ""
	}
	text, _ := os.ReadFile(path)
	return string(text)
}

// settle gives each script its service and its triggers, and returns the scripts as they now stand.
// The error is why some have not got those, and a later call may succeed.
func (r *roster) settle() (scripts []*server.Served, failure error) {
	r.markModules()
	var runners []*trigger.Runner
	inUse := map[*account]bool{}
	for _, path := range slices.Sorted(maps.Keys(r.files)) {
		f := r.files[path]
		if f.module {
			f.account, f.runner = nil, nil
			continue
		}
		served := &server.Served{Name: scriptName(path), Path: path, Warn: r.logOf(path).DatedWarning, Load: f.Change, Loaded: f.changed, Text: f.text}
		if scripts = append(scripts, served); f.Watcher == nil {
			continue
		}
		if err := r.serve(f, served); err != nil {
			served.Load.Err, failure = err, err
			continue
		}
		runners, inUse[f.account] = append(runners, f.runner), true
	}
	for a := range r.allAccounts {
		if !inUse[a] {
			a.watcher.Store(nil)
			a.metrics.Loaded(nil)
			scripts = append(scripts, &server.Served{Name: a.name, Path: a.identity, Identity: a.identity, Service: a.service, Metrics: a.metrics, Removed: true})
		}
	}
	r.runners.Store(&runners)
	return scripts, failure
}

// serve fills in what a file has once its first load is over.
func (r *roster) serve(f *scriptFile, served *server.Served) (err error) {
	watcher, identity := f.Watcher, ""
	latest, release := watcher.Acquire()
	defer release()
	if latest != nil {
		identity, err = r.engine.Identify(latest.Generation, true)
	} else {
		identity, err = r.identityAt(f.Path)
	}
	if err != nil {
		return err
	}
	a, err := r.accountOf(identity, f.Path, watcher)
	if err != nil {
		return err
	}
	if f.account != a {
		f.account, f.runner = a, &trigger.Runner{Service: a.service, Acquire: watcher.Acquire, Warn: served.Warn}
	}
	a.metrics.Loaded(f.Err)
	if served.Identity, served.Service, served.Metrics = identity, a.service, a.metrics; latest != nil {
		served.Acquire = func() (*luaapi.Script, func()) {
			if script, release := watcher.Acquire(); script != nil {
				return script, release
			}
			return latest, func() {} // The file has been removed in the middle of a request.
		}
	}
	return nil
}
