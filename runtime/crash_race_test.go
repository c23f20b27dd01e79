//go:build race

package runtime_test

// The race detector makes SQLite some twenty times slower.
func init() { *crashSeeds = 3 }
