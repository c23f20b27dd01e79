package reload

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// maxIdle is how many generations a cache keeps although no run uses them.
const maxIdle = 8

// Cache keeps the generations that it has restored, so that runs of the same sources share one, and
// its top level runs once. Its zero value is ready, and it is safe for concurrent use.
type Cache struct {
	closing sync.WaitGroup

	mu      sync.Mutex
	entries []*cacheEntry // The latest to be asked for is last.
	failure error         // In closing generations.
}

type cacheEntry struct {
	origin runtime.Origin // Zero if no later run may get it.
	users  int
	load   func() (*Version, error)
}

// RestoreFunc loads a script as an origin describes it: from the stored files or, with reload, from today's.
type RestoreFunc func(ctx context.Context, origin runtime.Origin, reload bool) (*Version, error)

// Restore returns the generation of an origin, which restore makes unless the cache has it.
func (c *Cache) Restore(ctx context.Context, origin runtime.Origin, reload bool, restore RestoreFunc) (_ *runtime.Generation, release func(), err error) {
	entry := c.acquire(ctx, origin, reload, restore)
	version, err := entry.load()
	if err != nil {
		c.release(entry, true)
		return nil, nil, err
	}
	return version.Generation, sync.OnceFunc(func() { c.release(entry, reload) }), nil
}

func (c *Cache) acquire(ctx context.Context, origin runtime.Origin, reload bool, restore RestoreFunc) *cacheEntry {
	entry := &cacheEntry{origin: origin, load: sync.OnceValues(func() (*Version, error) { return restore(ctx, origin, reload) })}
	c.mu.Lock()
	defer c.mu.Unlock()
	if reload {
		entry.origin = runtime.Origin{} // Today's files are not those that any run will ask for.
	} else if i := slices.IndexFunc(c.entries, func(e *cacheEntry) bool { return sameOrigin(e.origin, origin) }); i >= 0 {
		entry = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	}
	entry.users++
	c.entries = append(c.entries, entry)
	return entry
}

// sameOrigin leaves the variables out, since another load here would read the same ones. A resume
// compares them with those that the generation was made with.
func sameOrigin(a, b runtime.Origin) bool {
	return a.Script == b.Script && a.Dir == b.Dir && a.TargetDir == b.TargetDir &&
		maps.Equal(a.Files, b.Files) && slices.Equal(a.Absent, b.Absent) &&
		maps.EqualFunc(a.Settings, b.Settings, func(a, b any) bool { return value.Text(a) == value.Text(b) })
}

func (c *Cache) release(entry *cacheEntry, discard bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if entry.users--; discard {
		entry.origin = runtime.Origin{}
	}
	c.trim(maxIdle)
}

// trim closes the idle generations that nobody can ask for, and the oldest of the others.
func (c *Cache) trim(keep int) {
	for i, entry := range slices.Backward(c.entries) {
		if entry.users > 0 {
			continue
		}
		if entry.origin.Script != "" && keep > 0 {
			keep--
			continue
		}
		c.entries = slices.Delete(c.entries, i, i+1)
		c.closing.Go(func() { c.discard(entry) })
	}
}

func (c *Cache) discard(entry *cacheEntry) {
	if version, _ := entry.load(); version != nil {
		err := version.closeWhenIdle()
		c.mu.Lock()
		defer c.mu.Unlock()
		c.failure = errors.Join(c.failure, err)
	}
}

// Close closes the generations. Their runs must have ended.
func (c *Cache) Close() error {
	c.mu.Lock()
	c.trim(0)
	c.mu.Unlock()
	c.closing.Wait()
	return c.failure
}
