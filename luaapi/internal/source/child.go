package source

import (
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// ChildPath returns the absolute path of a child's script, as its run will ask for it. It returns ""
// if the step names none, or has a binding for it.
func ChildPath(child *plan.Child) string {
	path, _ := child.Script.(string)
	if path = strings.TrimSpace(path); path == "" {
		return ""
	}
	return Within(child.Dir, path)
}
