package bus

import (
	"slices"
	"testing"
)

// PretendEvent makes name one of the runtime's events until the test ends.
func PretendEvent(t *testing.T, name string) {
	actual := notices
	notices = append(slices.Clone(actual), name)
	t.Cleanup(func() { notices = actual })
}
