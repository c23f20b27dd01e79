package temporal

import (
	"maps"
	"slices"
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Each store is a workflow that is open while it has an entry or a receipt. A write is a Temporal
// signal, and a read is a query, which waits for the signals before it.

const (
	storeWorkflow, writeSignal             = "nexus.store", "write"
	entryQuery, entriesQuery, writtenQuery = "entry", "entries", "written"
)

// The limits within which a store fits the input of a new history. An entry counts as its key, its
// value and entryOverhead.
const mostStoreBytes, entryOverhead, mostWriteReceipts = 1 << 20, 128, 5000

// keepWriteReceiptsFor outlasts a writer's patience.
const keepWriteReceiptsFor = 2 * storePatienceOfRuns

// storeContents is the input of a store's workflow, and so a format.
type storeContents struct {
	Entries  map[string]driver.Entry `json:"entries,omitzero"`
	Receipts []writeReceipt          `json:"receipts,omitzero"` // The oldest first.
}

// writeReceipt says what has become of a write.
type writeReceipt struct {
	driver.Written
	ID     string `json:"id"`
	Full   bool   `json:"full,omitzero"` // It was refused for want of room.
	Forget int64  `json:"forget"`
}

// runStore is the workflow. Its decisions are in histories, so changing them takes a version.
func runStore(ctx workflow.Context, s storeContents) error {
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	if s.Entries == nil {
		s.Entries = map[string]driver.Entry{}
	}
	if err := s.answerQueries(ctx); err != nil {
		return err
	}
	writes := workflow.GetSignalChannel(ctx, writeSignal)
	var sweep workflow.Future
	for {
		now := workflow.Now(ctx)
		for w := (driver.Write{}); writes.ReceiveAsync(&w); w = (driver.Write{}) {
			s.write(w, now)
		}
		s.expire(now.UnixMicro())
		switch {
		case len(s.Entries)+len(s.Receipts) == 0:
			return nil
		case workflow.GetInfo(ctx).GetContinueAsNewSuggested():
			return workflow.NewContinueAsNewError(ctx, storeWorkflow, s)
		case sweep != nil && !sweep.IsReady():
		case len(s.Receipts) > 0:
			sweep = workflow.NewTimer(ctx, keepWriteReceiptsFor)
		default:
			sweep = workflow.NewTimer(ctx, 24*time.Hour)
		}
		if err := workflow.Await(ctx, func() bool { return writes.Len() > 0 || sweep.IsReady() }); err != nil {
			return err
		}
	}
}

func (s *storeContents) answerQueries(ctx workflow.Context) error {
	err := workflow.SetQueryHandler(ctx, entryQuery, func(key string) (driver.Entry, error) { return s.Entries[key], nil })
	if err == nil {
		err = workflow.SetQueryHandler(ctx, writtenQuery, func(id string) (writeReceipt, error) { return s.receipt(id), nil })
	}
	if err != nil {
		return err
	}
	return workflow.SetQueryHandler(ctx, entriesQuery, func(string) (map[string]driver.Entry, error) {
		entries := map[string]driver.Entry{}
		for key, e := range s.Entries {
			if e.Value = nil; e.Version != "" {
				entries[key] = e
			}
		}
		return entries, nil
	})
}

// receipt returns a zero one if there is none.
func (s *storeContents) receipt(id string) writeReceipt {
	if i := slices.IndexFunc(s.Receipts, func(r writeReceipt) bool { return r.ID == id }); i >= 0 {
		return s.Receipts[i]
	}
	return writeReceipt{}
}

func (s *storeContents) write(w driver.Write, now time.Time) {
	if s.receipt(w.ID).ID != "" {
		return // A request that is repeated may reach the next history too.
	}
	e, written := s.Entries[w.Key].After(w)
	r := writeReceipt{Written: written, ID: w.ID, Forget: now.Add(keepWriteReceiptsFor).UnixMicro()}
	switch {
	case e.Empty():
		delete(s.Entries, w.Key)
	case written.Done && w.Value != nil && !s.fits(w, e):
		r.Done, r.Full = false, true
	default:
		s.Entries[w.Key] = e
	}
	s.Receipts = append(s.Receipts[max(0, len(s.Receipts)+1-mostWriteReceipts):], r)
}

// fits reports whether there is room for the entry that a write has made, once what has expired is removed.
func (s *storeContents) fits(w driver.Write, e driver.Entry) bool {
	s.expire(w.Now)
	size := len(e.Label) + len(e.Value) + entryOverhead
	for key, other := range s.Entries {
		if key != w.Key {
			size += len(other.Label) + len(other.Value) + entryOverhead
		}
	}
	return size <= mostStoreBytes
}

func (s *storeContents) expire(now int64) {
	maps.DeleteFunc(s.Entries, func(_ string, e driver.Entry) bool { return e.At(now).Empty() })
	s.Receipts = slices.DeleteFunc(s.Receipts, func(r writeReceipt) bool { return r.Forget <= now })
}
