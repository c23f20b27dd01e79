package reload

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime"
)

// maxIdle is how many generations a cache keeps although no run uses them.
const maxIdle = 8

// Cache keeps the generations that it has restored, so that runs of the same sources share one, and
// its top level runs once. Its zero value is ready, and it is safe for concurrent use.
type Cache struct {
	MoreIdle int // It keeps so many more, as it is that of many scripts.

	closing sync.WaitGroup

	mu      sync.Mutex
	entries []*cacheEntry // The latest to be asked for is last.
	failure error         // In closing generations.
}

type cacheEntry struct {
	origin  runtime.Origin // What it was asked for with. Zero if that does not say what it is made of.
	version *Version       // Nil while it loads, and if that fails.
	users   int
	load    func() (*Version, error)
}

// RestoreFunc loads a script as an origin describes it: from the stored files or, with reload, from today's.
type RestoreFunc func(ctx context.Context, origin runtime.Origin, reload bool) (*Version, error)

// Restore returns the generation of an origin, which restore makes unless the cache has it.
func (c *Cache) Restore(ctx context.Context, origin runtime.Origin, reload bool, restore RestoreFunc) (_ *runtime.Generation, release func(), err error) {
	entry, g := c.acquire(ctx, origin, reload, restore)
	release = sync.OnceFunc(func() { c.release(entry) })
	if g != nil {
		return g, release, nil
	}
	version, err := entry.load()
	if c.loaded(entry, version); err != nil {
		release()
		return nil, nil, err
	}
	return version.Generation, release, nil
}

// Keep adds a version that stays open until Close.
func (c *Cache) Keep(version *Version) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries = append(c.entries, &cacheEntry{version: version, users: 1, load: func() (*Version, error) { return version, nil }})
}

// acquire returns the entry for an origin, and the generation too if one that is loaded fits.
func (c *Cache) acquire(ctx context.Context, origin runtime.Origin, reload bool, restore RestoreFunc) (entry *cacheEntry, g *runtime.Generation) {
	entry = &cacheEntry{origin: origin, load: sync.OnceValues(func() (*Version, error) { return restore(ctx, origin, reload) })}
	serves := func(e *cacheEntry) bool {
		if e.version != nil {
			g = e.version.find(origin)
		}
		return g != nil || e.origin.Script != "" && sameOrigin(e.origin, origin)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if reload {
		entry.origin = runtime.Origin{} // Today's files may not be those of the origin.
	} else if i := slices.IndexFunc(c.entries, serves); i >= 0 {
		entry = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	}
	entry.users++
	c.entries = append(c.entries, entry)
	return entry, g
}

// loaded takes the outcome of an entry's load, which is nil for a failure.
func (c *Cache) loaded(entry *cacheEntry, version *Version) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry.version = version
	if _, stored := entry.origin.Files[entry.origin.Script]; !stored || version == nil {
		entry.origin = runtime.Origin{} // The disk may have something else the next time.
	}
}

func (c *Cache) release(entry *cacheEntry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry.users--
	c.trim()
}

// trim closes the oldest of the idle generations, and drops the loads that have failed.
func (c *Cache) trim() {
	keep := maxIdle + c.MoreIdle
	for i, entry := range slices.Backward(c.entries) {
		if entry.users > 0 {
			continue
		}
		if entry.version != nil && keep > 0 {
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
	for _, entry := range c.entries {
		c.closing.Go(func() { c.discard(entry) })
	}
	c.entries = nil
	c.mu.Unlock()
	c.closing.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	failure := c.failure
	c.failure = nil // A second call must not report it again.
	return failure
}
