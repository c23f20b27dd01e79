package driver

import (
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

func TestFirstExpiryIsTheEarliest(t *testing.T) {
	soon := time.Unix(1_900_000_000, 0)
	result := &plan.Result{Waiting: []plan.Wait{{Expires: soon.Add(time.Hour)}, {Expires: soon}, {}, {Expires: soon.Add(time.Minute)}}}
	if got := FirstExpiry(result); !got.Equal(soon) {
		t.Errorf("got %v, want %v", got, soon)
	}
}
