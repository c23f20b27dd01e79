package runtime

import (
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/store"
	"github.com/nexus/nexus/runtime/world"
)

// Stores is the stores as one script or command sees them. Its methods may change.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Stores = store.Stores

// Stores returns the engine's, or empty ones in memory if it is nil. The generation says what is
// secret and what time it is. Without one, the secrets that are read come masked.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) Stores(g *Generation) *Stores {
	var entries driver.Stores
	if e != nil {
		entries = e.driver
	}
	if g == nil {
		return store.New(entries, nil, world.Real)
	}
	return store.New(entries, &g.Secrets, g.World())
}
