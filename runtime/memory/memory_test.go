package memory

import (
	"math"
	"runtime"
	"slices"
	"testing"
)

func TestWhoIsOverdrawn(t *testing.T) {
	const unit = 1 << 20
	SetLimit(20 * unit)
	defer SetLimit(DefaultLimit)
	for name, test := range map[string]struct {
		heap int
		held []int64
		want []bool
	}{
		"nobody within the limit":                    {30, []int64{15, 5}, []bool{false, false}},
		"the largest past it":                        {30, []int64{15, 14, 1}, []bool{true, false, false}},
		"all above an even share at twice the limit": {30, []int64{25, 15, 6}, []bool{true, true, false}},
		"nobody whose outputs share their memory":    {1, []int64{100}, []bool{false}},
	} {
		t.Run(name, func(t *testing.T) {
			heap, opened := make([]byte, test.heap*unit), make([]Account, len(test.held))
			for i := range opened {
				opened[i].Add(test.held[i] * unit)
			}
			var got []bool
			for i := range opened {
				got = append(got, opened[i].Overdrawn())
			}
			runtime.KeepAlive(heap)
			for i := range opened {
				opened[i].Add(math.MinInt64)
			}
			if !slices.Equal(got, test.want) || Held() != 0 || len(accounts) != 0 {
				t.Errorf("got %v, want %v; %d bytes are left in %d accounts", got, test.want, Held(), len(accounts))
			}
		})
	}
}
