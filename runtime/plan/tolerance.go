package plan

import (
	"math"
	"strconv"
)

// Tolerance is how many of a step's items may fail: a number of them, or else a share.
type Tolerance struct {
	Count   int     `json:"count,omitzero"`
	Percent float64 `json:"percent,omitzero"`
}

// Of returns how many of so many items may fail. A share is rounded down.
func (t *Tolerance) Of(items int) int {
	// Millionths of a percent are exact, where 0.7% of 1,000 as a float would be just under 7.
	return t.Count + int(int64(math.Round(t.Percent*1e6))*int64(items)/1e8)
}

// Data returns it as a script would write it.
func (t *Tolerance) Data() any {
	if t.Percent > 0 {
		return strconv.FormatFloat(t.Percent, 'f', -1, 64) + "%"
	}
	return float64(t.Count)
}
