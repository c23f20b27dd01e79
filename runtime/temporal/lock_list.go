package temporal

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.temporal.io/sdk/client"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/locks"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Locks implements [driver.Locks].
func (c *cluster) Locks(ctx context.Context) (list []driver.Lock, err error) {
	var mu sync.Mutex
	err = c.readEach(ctx, lockWorkflow, "locks", func(ctx context.Context, id string) error {
		contents, err := c.readLock(ctx, id)
		entries := c.withoutEnded(contents.Table.Entries())
		mu.Lock()
		defer mu.Unlock()
		list = append(list, locks.List(entries)...)
		return err
	})
	slices.SortFunc(list, func(a, b driver.Lock) int { return strings.Compare(a.Name, b.Name) })
	return list, err
}

// withoutEnded leaves out the entries of terminated runs, which their lock has yet to find, and
// of those that have ended, whose releases are on their way.
func (c *cluster) withoutEnded(entries []locks.Entry) []locks.Entry {
	var runs []string
	for _, e := range entries {
		runs = append(runs, e.Run)
	}
	ended := runsWhere(runs, func(run string) bool {
		record, err := c.describe(run)
		return notFound(err) || err == nil && (!record.Live || !record.Ended.IsZero())
	})
	return slices.DeleteFunc(entries, func(e locks.Entry) bool { return ended[e.Run] })
}

func (c *cluster) readLock(ctx context.Context, id string) (contents lockContents, err error) {
	var packed packedLock
	if err = c.queryIfOpen(ctx, requestTimeout, id, &packed, allQuery); err == nil {
		err = unpackJSON(packed.Contents, &contents)
	}
	return contents, err
}

// ReleaseLock implements [driver.Locks].
func (c *cluster) ReleaseLock(ctx context.Context, name, run, by, reason string) (places []driver.LockPlace, _ error) {
	// An update cannot be taken back, so it is sent only once a worker has been seen to answer.
	id, err := c.findLock(ctx, name)
	if err != nil {
		return nil, fmt.Errorf("nothing is released: %w", err)
	} else if id == "" {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, receiptPatience)
	defer cancel()
	var revoked []locks.Entry
	update, err := c.client.UpdateWorkflow(ctx, client.UpdateWorkflowOptions{
		WorkflowID: id, UpdateName: revokeUpdate, WaitForStage: client.WorkflowUpdateStageCompleted,
		Args: []any{revocation{Run: run, By: value.Printable(by), Reason: value.Printable(reason)}},
	})
	if err == nil {
		err = update.Get(ctx, &revoked)
	}
	if err != nil && !notFound(err) {
		return nil, tool.Mark(fmt.Errorf("the lock may yet be released: %w", c.explain(err)), driver.ErrUnavailable)
	}
	for _, e := range revoked {
		places = append(places, e.Place())
	}
	return places, nil
}

// findLock returns the id of a lock that is in use, or "". Its name may also be given as it is listed, with secrets masked.
func (c *cluster) findLock(ctx context.Context, name string) (found string, _ error) {
	id := c.scopedID(lockWorkflow, name)
	if contents, err := c.readLock(ctx, id); err != nil || contents.Table.Len() > 0 {
		return id, err
	}
	var mu sync.Mutex
	err := c.readEach(ctx, lockWorkflow, "locks", func(ctx context.Context, id string) error {
		contents, err := c.readLock(ctx, id)
		if slices.ContainsFunc(contents.Table.Entries(), func(e locks.Entry) bool { return e.Label == name }) {
			mu.Lock()
			defer mu.Unlock()
			found = max(found, id)
		}
		return err
	})
	return found, err
}
