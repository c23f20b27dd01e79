package runtime

import (
	"github.com/nexus/nexus/runtime/internal/recording"
	"github.com/nexus/nexus/runtime/secret"
)

// Recording is what the world gave a run and its children. Its fields may change.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Recording recording.Recording

// Recording returns the named run's. It adds to the set the secrets that it comes to know, for the caller to mask.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) Recording(name string, secrets *secret.Set) (*Recording, error) {
	r, err := recording.Read(e.driver, name, secrets)
	return (*Recording)(r), err
}
