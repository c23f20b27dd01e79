// Package memory keeps the process's memory limit, and account of what its runs and their readers hold.
//
// Deprecated: It is exported only for the other packages of nexus. Set the limit with luaapi.LimitMemory.
package memory

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

// DefaultLimit is the limit until one is set.
const DefaultLimit = 2 << 30

var (
	limit atomic.Int64
	total atomic.Int64 // Of all accounts.

	mu       sync.Mutex
	accounts = map[*Account]struct{}{} // Those that hold anything.
)

func init() { limit.Store(DefaultLimit) }

// Limit returns how many bytes the runs' outputs may take, and how many the rest of the heap may.
func Limit() int64 { return limit.Load() }

// SetLimit changes the limit.
func SetLimit(bytes int64) { limit.Store(bytes) }

// DescribeLimit states the limit for an error's message.
func DescribeLimit() string {
	amount, unit := float64(Limit())/(1<<20), "MiB"
	if amount >= 1<<10 {
		amount, unit = amount/(1<<10), "GiB"
	}
	return fmt.Sprintf("the limit is %.4g %s (--max-memory changes it)", amount, unit)
}

// Heap returns the size of the heap, with its garbage.
func Heap() int64 {
	sample := [1]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample[:])
	return int64(sample[0].Value.Uint64())
}

// Held returns how much of the heap is in accounts.
func Held() int64 { return total.Load() }

// Account is what one run holds. Its zero value is ready, and it is safe for concurrent use.
type Account struct{ held int64 }

// Add counts more bytes, or fewer if the number is negative. It never goes below nothing.
func (a *Account) Add(bytes int64) {
	mu.Lock()
	defer mu.Unlock()
	bytes = max(bytes, -a.held)
	total.Add(bytes)
	if a.held += bytes; a.held > 0 {
		accounts[a] = struct{}{}
	} else {
		delete(accounts, a)
	}
}

// Overdrawn reports whether the accounts are past the limit, and this one is to blame.
func (a *Account) Overdrawn() bool {
	if Held() <= Limit() || !a.toBlame() || Heap()-Read() <= Limit() {
		return false
	}
	runtime.GC() // Outputs that share their text take less room than they are counted for.
	return Heap()-Read() > Limit()
}

// toBlame picks the account that holds the most. As that one may never ask again,
// at twice the limit it picks all that hold more than an even share.
func (a *Account) toBlame() bool {
	mu.Lock()
	defer mu.Unlock()
	if Held()/2 > Limit() && a.held*int64(len(accounts)) > Limit() {
		return true
	}
	for other := range accounts {
		if other.held > a.held {
			return false
		}
	}
	return true
}

// Footprint returns about how many bytes of memory a value takes.
func Footprint(v any) int64 {
	const perValue, perObject, perField = 32, 256, 32
	size := int64(perValue)
	switch v := v.(type) {
	case string:
		size += int64(len(v))
	case []any:
		for _, item := range v {
			size += Footprint(item)
		}
	case map[string]any:
		size += perObject
		for key, field := range v {
			size += perField + int64(len(key)) + Footprint(field)
		}
	}
	return size
}
