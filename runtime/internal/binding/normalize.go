package binding

import (
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Normalize is [value.Normalize] for what Go code writes beside bindings, such as an int or a []string.
// What has no JSON form stays, for a later check to refuse.
func Normalize[T any](v T) T {
	if !value.Any(v, foreign) {
		return v
	}
	normal, _ := value.Map(v, func(leaf any) any {
		if !foreign(leaf) {
			return leaf
		}
		if from, ok := leaf.(*plan.From); ok {
			from = new(*from)
			from.Default = Normalize(from.Default)
			return from
		}
		if v, err := value.Normalize(leaf); err == nil {
			return v
		}
		return leaf
	}).(T)
	return normal
}

func foreign(leaf any) bool {
	switch leaf := leaf.(type) {
	case nil, bool, float64, string, value.BigInt, *plan.Text:
		return false
	case *plan.From:
		return value.Any(leaf.Default, foreign)
	}
	return true
}
