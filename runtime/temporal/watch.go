package temporal

import (
	"context"
	"time"

	"go.temporal.io/api/enums/v1"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Watch follows the run's history by long polls. Unlike queries, those cost nothing while the run
// rests, and need no worker.
func (c *cluster) Watch(r driver.Record, changed func()) (stop func()) {
	ctx, stop := context.WithCancel(c.attending)
	go func() {
		for ctx.Err() == nil {
			events := c.client.GetWorkflowHistory(ctx, r.ID, "", true, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT)
			for events.HasNext() {
				if _, err := events.Next(); err != nil {
					break
				}
				changed()
			}
			// The workflow has continued as new, has closed, or cannot be reached. A reader finds out which.
			changed()
			select {
			case <-ctx.Done():
			case <-time.After(longestPause):
			}
		}
	}()
	return stop
}
