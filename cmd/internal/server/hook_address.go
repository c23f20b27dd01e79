package server

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/luaapi"
)

// webhook is a trigger, with the version of its script that declares it.
type webhook struct {
	served  *Served
	script  *luaapi.Script
	trigger *luaapi.Trigger
	release func() // It may be called twice.
}

// findWebhook looks among all the scripts, unless one is named. Anybody may ask, so its errors name no script.
func (s *Server) findWebhook(scriptName, name string) (*webhook, error) {
	var found []*webhook
	var unloaded []*Served
	for _, served := range s.roster.Load().all {
		if served.Removed || scriptName != "" && scriptName != served.Name {
			continue
		}
		if served.Acquire == nil {
			unloaded = append(unloaded, served)
		} else if hook := served.webhook(name); hook != nil {
			found = append(found, hook)
		}
	}
	if len(found) == 1 && !slices.ContainsFunc(unloaded, func(other *Served) bool { return other.quotes(name) }) {
		return found[0], nil
	}
	for _, hook := range found {
		hook.release()
	}
	switch {
	case len(found) > 1:
		return nil, failf(http.StatusNotFound, "several scripts have a webhook %q; send to /hooks/SCRIPT/%[1]s", name)
	case unloaded != nil: // The sender is to try again.
		return nil, failf(http.StatusServiceUnavailable, "the webhook %q is not served now, since a script that may have it has not loaded", path.Join(scriptName, name))
	}
	return nil, failf(http.StatusNotFound, "there is no webhook %q", path.Join(scriptName, name))
}

// webhook returns the script's webhook of that name, or nil.
func (served *Served) webhook(name string) *webhook {
	script, release := served.Acquire()
	triggers := script.Triggers()
	if i := slices.IndexFunc(triggers, func(t *luaapi.Trigger) bool { return t.Name == name && t.Webhook != nil }); i >= 0 {
		return &webhook{served, script, triggers[i], sync.OnceFunc(release)}
	}
	release()
	return nil
}

// quotes is all that can be told of whether a script that has not loaded has a trigger of that name.
// To suspect every such script would let one that is broken stop the webhooks of all.
func (served *Served) quotes(name string) bool {
	return strings.Contains(served.Text, `"`+name+`"`) || strings.Contains(served.Text, `'`+name+`'`)
}

// withAddress gives the description of a folder's webhook the source that holds whatever other scripts come.
func (s *Server) withAddress(script string, trigger map[string]any) map[string]any {
	if name, _ := trigger["name"].(string); s.Folder != "" && trigger["kind"] == "webhook" {
		trigger["source"] = "/hooks/" + url.PathEscape(script) + "/" + url.PathEscape(name)
	}
	return trigger
}
