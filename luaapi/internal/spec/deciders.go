package spec

import (
	"errors"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
)

// Deciders is the fields of a question that say who may answer it.
type Deciders struct {
	By         namesSpec `key:"by"`
	NotStarter bool      `key:"not_starter"`
}

// Restriction returns nil if anybody may.
func (d Deciders) Restriction() *plan.Deciders {
	if d.By == nil && !d.NotStarter {
		return nil
	}
	return &plan.Deciders{By: d.By, NotStarter: d.NotStarter}
}

// namesSpec is a name or a group, or a list of them.
type namesSpec []string

func (n *namesSpec) Decode(v any) error {
	list, isList := v.([]any)
	if table, isTable := v.(map[string]any); !isList && (!isTable || len(table) > 0) {
		list = []any{v}
	}
	if len(list) == 0 {
		return errors.New("it names nobody, so nobody could decide")
	}
	for _, item := range list {
		name, _ := item.(string)
		if name = strings.TrimSpace(name); name == "" || strings.ContainsAny(name, ", ") {
			return decode.Want(`names or groups, one in each string, such as { "dba", "ann" }`, item)
		}
		*n = append(*n, name)
	}
	return nil
}
