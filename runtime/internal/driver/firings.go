package driver

import (
	"context"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// Firings is the part of a [Service] that takes new runs.
type Firings interface {
	// Submit gives a [*Declined] if the firing starts no run.
	Submit(context.Context, *Program, plan.Intent, *Firing) (run string, err error)
	// Recall returns what a firing with the key would be told if it is a repeat, or else nil.
	Recall(key string) *Declined
	// Ahead returns the oldest run of a trigger that has not ended, or "" if it knows of none.
	Ahead(trigger string) (run string)
	Since(series string) (time.Time, error)
}
