// Package reload decides when a script is loaded again, and when an old version of it is closed.
// It knows nothing of Lua: its callers say how to load.
package reload

import (
	"io"

	"github.com/nexus/nexus/runtime"
)

// Version is one successful load of a script.
type Version struct {
	*runtime.Generation
	Script io.Closer             // What the load returned.
	Engine *runtime.Engine       // Where the script starts runs of its own. It may be nil.
	Family []*runtime.Generation // Its own, and those of the children's scripts that were loaded with it.
}

// find returns the generation that a load of the origin would make again, or nil.
func (v *Version) find(origin runtime.Origin) *runtime.Generation {
	for _, g := range v.Family {
		if fits(g.Origin, origin) {
			return g
		}
	}
	return nil
}

// closeWhenIdle closes the script once the runs that it has started itself have ended.
func (v *Version) closeWhenIdle() error {
	if v.Engine != nil {
		for _, g := range v.Family {
			v.Engine.WaitFor(g)
		}
	}
	return v.Script.Close()
}
