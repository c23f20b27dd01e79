package memory

import (
	"runtime"
	"sync/atomic"
)

var read atomic.Int64 // Of all readings.

// Read returns how much of the heap may be held by those who read runs back. No run and no Lua call is to blame for it.
func Read() int64 { return read.Load() }

// Reading is what one reader of a run holds. Like the data that it stands for, it counts until it
// has been collected as garbage. A nil one counts nothing.
type Reading struct{ held *atomic.Int64 }

// NewReading returns one that holds nothing yet.
func NewReading() *Reading {
	r := &Reading{new(atomic.Int64)}
	runtime.AddCleanup(r, func(held *atomic.Int64) { read.Add(-held.Load()) }, r.held)
	return r
}

// Add counts more bytes.
func (r *Reading) Add(bytes int64) {
	if r != nil {
		r.held.Add(bytes)
		read.Add(bytes)
		runtime.KeepAlive(r)
	}
}

// Outlive has a reading count for as long as something that was made from it is in use.
func Outlive[T any](r *Reading, made *T) { runtime.AddCleanup(made, func(*Reading) {}, r) }
