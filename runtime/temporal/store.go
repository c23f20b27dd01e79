package temporal

import (
	"context"
	"errors"
	"fmt"
	"time"

	"go.temporal.io/sdk/client"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/tool"
)

// storePatienceOfRuns is how long a run's function waits for a store, which is enough to get over a
// dead worker. Anybody else waits for requestTimeout.
const storePatienceOfRuns = time.Minute

// ReadEntry implements [driver.Stores].
func (c *cluster) ReadEntry(ctx context.Context, store, key string) (e driver.Entry, err error) {
	err = c.askStore(ctx, store, &e, entryQuery, key)
	return e, err
}

// ListEntries implements [driver.Stores].
func (c *cluster) ListEntries(ctx context.Context, store string) (entries map[string]driver.Entry, err error) {
	err = c.askStore(ctx, store, &entries, entriesQuery, "")
	return entries, err
}

// WriteEntry implements [driver.Stores].
func (c *cluster) WriteEntry(ctx context.Context, store string, w driver.Write) (driver.Written, error) {
	id := c.scopedID(storeWorkflow, store)
	if w.If == nil { // An update fails if no worker answers, so its writes do not pile up.
		switch info, err := c.inspect(id); {
		case err != nil && !notFound(err):
			return driver.Written{}, err
		case err != nil || !isOpen(info):
			if w.Value == nil {
				return driver.Written{}, nil
			}
		case info.GetHistoryLength() > mostUnreadEvents || info.GetHistorySizeBytes() > mostUnreadBytes:
			return driver.Written{}, tool.Mark(errors.New("too many writes wait for a worker to see to them"), driver.ErrBusy)
		}
	}
	err := c.request(func(ctx context.Context) error {
		options := client.StartWorkflowOptions{TaskQueue: signalQueue(c.TaskQueue)}
		_, err := c.client.SignalWithStartWorkflow(ctx, id, writeSignal, w, options, storeWorkflow, storeContents{})
		return err
	})
	if err != nil {
		return driver.Written{}, err
	}
	var r writeReceipt
	switch err := c.askStore(ctx, store, &r, writtenQuery, w.ID); {
	case errors.Is(err, errUnanswered) && w.If == nil && w.Value != nil:
		c.warn(perform.RunID(ctx), "the write is recorded, but no worker has answered in time; the first that does will make it, if the store has room")
		return driver.Written{Done: true}, nil
	case err != nil:
		return driver.Written{}, fmt.Errorf("the write is recorded, and may yet be made: %w", err)
	case r.ID == "":
		return driver.Written{}, errors.New("the store's workflow no longer knows whether it has made the write")
	case r.Full:
		return driver.Written{}, tool.Mark(fmt.Errorf("the store would pass its limit of %d MiB on Temporal", mostStoreBytes>>20), driver.ErrInput)
	}
	return r.Written, nil
}

// askStore queries a store. It leaves into as it is if the store's workflow is not open.
func (c *cluster) askStore(ctx context.Context, store string, into any, query, arg string) error {
	patience := requestTimeout
	if perform.RunID(ctx) != "" {
		patience = storePatienceOfRuns
	}
	return c.queryIfOpen(ctx, patience, c.scopedID(storeWorkflow, store), into, query, arg)
}
