package listing

import (
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// These are the methods of a [runtime.Engine] that a client of a server has too.
type (
	// Lister lists runs.
	Lister interface {
		List(runtime.Filter) (results []*plan.Result, next string, err error)
	}
	// LogReader reads their logs.
	LogReader interface {
		Logs(run string, query plan.LogQuery) (plan.LogPage, error)
	}
	// RollbackPreviewer says what their rollbacks would do.
	RollbackPreviewer interface {
		PreviewRollback(run string) (*runtime.RollbackPreview, error)
	}
)
