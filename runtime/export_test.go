package runtime

import (
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/local"
)

// Intercept has fn stand in for each commit of the engine's journal. No run may be going on.
func (e *Engine) Intercept(fn func(commit func() error) error) error {
	j, err := e.driver.(*local.Driver).Journal()
	if err == nil {
		j.Intercept = fn
	}
	return err
}

// Record returns what the driver knows of a run without replaying it.
func (e *Engine) Record(run string) (driver.Record, error) { return e.driver.Find(run) }
