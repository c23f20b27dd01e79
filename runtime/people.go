package runtime

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/perform"
)

// WithPeopleOnly returns a context in which no script's handler is to answer an approval or an ask.
// A run that is started in it stays so in any process, and so do the runs that it starts.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func WithPeopleOnly(ctx context.Context) context.Context { return perform.WithPeopleOnly(ctx, true) }

// PeopleOnly reports whether a handler's context is one of [WithPeopleOnly], or of a run that has been left to people.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func PeopleOnly(ctx context.Context) bool { return perform.PeopleOnly(ctx) }
