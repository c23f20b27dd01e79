package store

import (
	"context"
	"maps"
	"sync"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// draft keeps writes in memory, over stores that it only reads.
type draft struct {
	under driver.Stores // Nil for empty ones.

	mu      sync.Mutex
	written map[string]map[string]driver.Entry // By store and key. A deleted one is empty.
}

// Draft returns stores that start as these, and whose writes nobody else sees.
func (s *Stores) Draft() *Stores { return &Stores{&draft{under: s.entries}, s.secrets, s.world} }

type previewKey struct{}

// Preview returns a context whose writes are seen only within it.
func Preview(ctx context.Context) context.Context {
	return context.WithValue(ctx, previewKey{}, new(sync.Map))
}

// entriesFor returns where ctx reads and writes.
func (s *Stores) entriesFor(ctx context.Context) driver.Stores {
	drafts, previewing := ctx.Value(previewKey{}).(*sync.Map)
	if _, drafted := s.entries.(*draft); drafted || !previewing {
		return s.entries
	}
	d, _ := drafts.LoadOrStore(s.entries, &draft{under: s.entries})
	return d.(*draft)
}

func (d *draft) ReadEntry(ctx context.Context, store, key string) (e driver.Entry, err error) {
	d.mu.Lock()
	e, written := d.written[store][key]
	d.mu.Unlock()
	if !written && d.under != nil {
		e, err = d.under.ReadEntry(ctx, store, key)
		e.Turn = driver.Turn{} // No update there can lose to one here.
	}
	return e, err
}

func (d *draft) ListEntries(ctx context.Context, store string) (map[string]driver.Entry, error) {
	entries := map[string]driver.Entry{}
	if d.under != nil {
		under, err := d.under.ListEntries(ctx, store)
		if err != nil {
			return nil, err
		}
		maps.Copy(entries, under)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.Copy(entries, d.written[store])
	maps.DeleteFunc(entries, func(_ string, e driver.Entry) bool { return e.Version == "" })
	return entries, nil
}

func (d *draft) WriteEntry(ctx context.Context, store string, w driver.Write) (written driver.Written, err error) {
	e, err := d.ReadEntry(ctx, store, w.Key)
	if err != nil {
		return written, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if latest, ok := d.written[store][w.Key]; ok {
		e = latest
	}
	if d.written == nil {
		d.written = map[string]map[string]driver.Entry{}
	}
	if d.written[store] == nil {
		d.written[store] = map[string]driver.Entry{}
	}
	d.written[store][w.Key], written = e.After(w)
	return written, nil
}
