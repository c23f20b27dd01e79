package pattern

// Spend is told of work as it is done, in units of about one Lua instruction.
// To stop the work, it panics.
type Spend func(units int)

// Work is counted in bytes scanned.
const (
	step    = 8       // what a unit of Spend is worth
	stretch = 1 << 14 // how much passes between reports
)

// A meter batches the calls of a Spend, which would otherwise cost more than the work.
type meter struct {
	spend Spend
	owed  int
}

func (m *meter) charge(work int) {
	if m.owed += work; m.owed >= stretch {
		m.spend(m.owed / step)
		m.owed = 0
	}
}
