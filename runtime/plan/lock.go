package plan

import (
	"time"

	"github.com/nexus/nexus/runtime/value"
)

// MaxSlots is how many holders a lock may allow.
const MaxSlots = 1000

// Lock is a name that only so many may hold at a time, among all runs.
type Lock struct {
	Name    any           `json:"name"`             // A string or a binding.
	Slots   int           `json:"slots,omitzero"`   // Zero for one.
	Timeout time.Duration `json:"timeout,omitzero"` // Of the wait for it; zero for none.
}

// Bindable returns the part that may be a binding: the Name. The lock may be nil.
func (l *Lock) Bindable() any {
	if l == nil {
		return nil
	}
	return l.Name
}

func (l *Lock) data() any {
	if l == nil {
		return nil
	}
	data := value.Fields(map[string]any{"name": l.Name, "timeout": timeoutData(l.Timeout)})
	put(data, "slots", float64(l.Slots))
	return data
}

// ReleasedLock is one that a person has taken from a run by force.
type ReleasedLock struct {
	Name   string    `json:"name"`
	Step   string    `json:"step"`
	Item   int       `json:"item,omitzero"`
	By     string    `json:"by,omitzero"`
	Reason string    `json:"reason,omitzero"`
	Time   time.Time `json:"time"`
}

// Data returns the release as a plain value.
func (r ReleasedLock) Data() map[string]any {
	data := value.Fields(map[string]any{"lock": r.Name, "step": r.Step, "by": value.Printable(r.By), "reason": value.Printable(r.Reason), "time": timeData(r.Time)})
	put(data, "item", float64(r.Item))
	return data
}
