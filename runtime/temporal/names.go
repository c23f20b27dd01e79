package temporal

import (
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/value"
)

// nameWorkflow binds a script's name to its identity, or a path to the name that has taken it. Its
// memo is the binding, and it stays open so that Temporal keeps that.
const nameWorkflow = "nexus.name"

func runName(ctx workflow.Context) error { return workflow.Await(ctx, func() bool { return false }) }

// Identity implements [driver.Names].
func (c *cluster) Identity(name string) (identity string, err error) {
	if err = c.Open(); err == nil {
		_, err = c.memoIfOpen(c.scopedID(nameWorkflow, name), &identity)
	}
	return identity, err
}

// Bind implements [driver.Names].
func (c *cluster) Bind(o *driver.Origin, _ bool) (string, error) {
	name, identity := value.Printable(o.Name()), value.Printable(o.Script)
	if bound, err := c.Identity(name); bound != "" || err != nil {
		return bound, err
	}
	taker, err := c.bindOnce(identity, name) // A path starts with a slash, and a name does not.
	if err != nil {
		return "", err
	} else if taker != name {
		identity = name
	}
	return c.bindOnce(name, identity)
}

// bindOnce returns what the first to come has bound a key to.
func (c *cluster) bindOnce(key, to string) (string, error) {
	if err := c.open(nameWorkflow, c.scopedID(nameWorkflow, key), to, nil); !alreadyStarted(err) {
		return to, err
	}
	return c.Identity(key)
}
