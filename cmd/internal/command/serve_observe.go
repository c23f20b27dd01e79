package command

import (
	"slices"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/metrics"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// observe has a generation's events logged and counted. It has no origin yet, so that is read at each event.
func (r *roster) observe(g *runtime.Generation) {
	brief := func(e *bus.Event) { r.logOf(g.Origin.Script).Brief(e) }
	switch {
	case !r.flags.Bool("verbose"):
		r.out.show(&g.Bus, term.RunEvents, brief)
	case r.out.jsonLog != nil:
		r.out.show(&g.Bus, term.VerboseEvents, brief)
	default:
		r.out.showProgress(&g.Bus)
	}
	for _, name := range metrics.Events {
		observe(&g.Bus, name, func(e *bus.Event) {
			if a := r.accountFor(g, e); a != nil {
				a.metrics.Observe(e)
			}
		})
	}
}

// accountFor returns the one that an event counts for, or nil. What a child uses counts for the outermost run's script.
func (r *roster) accountFor(g *runtime.Generation, e *bus.Event) *account {
	if result, ok := e.Payload.(*plan.Result); ok {
		return r.account(result.Identity)
	}
	if r.folder != "" {
		family, _ := listing.Ancestors(r.engine, e.Run) // If it cannot be read, the generation tells.
		for _, trail := range slices.Backward(family) {
			if a := r.account(trail.Script); a != nil {
				return a
			}
		}
	}
	for a := range r.allAccounts {
		if a.watcher.Load() != nil && (r.folder == "" || a.name == scriptName(g.Origin.Script)) {
			return a
		}
	}
	return nil
}

// report logs and counts a change that has been settled. At the start, only problems are news.
func (r *roster) report(change luaapi.FolderChange, starting bool) {
	log, f := r.logOf(change.Path), r.files[change.Path]
	inform := func(text string) {
		if !r.out.quiet && !starting {
			log.Dated(text)
		}
	}
	if f != nil && f.account != nil && change.Files != nil && change.Err != nil {
		f.account.metrics.CountFailedReload()
	}
	switch {
	case change.Path == "":
		log.DatedWarning("The scripts stay as they are: " + change.Err.Error())
	case change.Removed:
		inform("Removed " + shortPaths([]string{change.Path}))
	case change.Slow:
		log.DatedWarning("It is not served yet, as its top level is still running.")
	case change.Watcher == nil || f == nil || f.module:
	case change.Err != nil && hasLoaded(change.Watcher):
		log.DatedWarning("The last version that loaded stays in use: " + change.Err.Error())
	case change.Err != nil:
		log.DatedWarning("It is not served until it loads: " + change.Err.Error())
	case change.Files == nil:
		inform("Added " + shortPaths([]string{change.Path}))
	default:
		inform("Reloaded " + shortPaths(change.Files))
	}
}

func hasLoaded(watcher *luaapi.Watcher) bool {
	script, release := watcher.Acquire()
	release()
	return script != nil
}
