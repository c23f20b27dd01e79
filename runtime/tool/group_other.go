//go:build !linux

package tool

// groupLives adds nothing to a signal here, where the system collects dead orphans at once.
func groupLives(int) bool { return true }
