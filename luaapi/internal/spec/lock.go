package spec

import (
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
)

// lockSpec is a lock's name, or a table with one. The check of the plan reads the name and the slots.
type lockSpec struct{ *plan.Lock }

func (l *lockSpec) Decode(v any) error {
	var spec struct {
		Name    nameSpec       `key:"name,required"`
		Slots   int            `key:"slots" min:"1"`
		Timeout decode.Timeout `key:"timeout"`
	}
	if _, isTable := v.(map[string]any); isTable {
		if err := decode.Table(v, &spec); err != nil {
			return err
		}
	} else if spec.Name.Decode(v) != nil {
		return decode.Want(`a name, a binding, or a table such as { name = "db", slots = 2, timeout = "10m" }`, v)
	}
	l.Lock = &plan.Lock{Name: spec.Name.given, Slots: spec.Slots, Timeout: max(time.Duration(spec.Timeout), 0)}
	return nil
}
