package plan

import "testing"

func TestAShareIsRoundedDownExactly(t *testing.T) {
	for _, c := range []struct {
		percent     float64
		items, want int
	}{{10, 9, 0}, {10, 10, 1}, {0.7, 1000, 7}, {29, 100, 29}, {57, 100, 57}, {100, MaxSteps, MaxSteps}} {
		if got := (&Tolerance{Percent: c.percent}).Of(c.items); got != c.want {
			t.Errorf("%v%% of %d is %d, want %d", c.percent, c.items, got, c.want)
		}
	}
}
