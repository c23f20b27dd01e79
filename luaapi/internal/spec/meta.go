package spec

import (
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/value"
)

// metaSpec is free data under named fields. Nothing binds it, so it holds no bindings.
type metaSpec map[string]any

func (m *metaSpec) Decode(v any) error {
	fields, named := v.(map[string]any)
	if list, isList := v.([]any); !named && (!isList || len(list) > 0) {
		return decode.Want("a table of fields", v)
	}
	var stray any
	if value.Any(fields, func(leaf any) bool { stray = leaf; return !isValue(leaf) }) {
		return decode.Want("plain data", stray)
	}
	*m = fields
	return nil
}

func isValue(leaf any) bool {
	switch leaf.(type) {
	case nil, bool, float64, string, value.BigInt:
		return true
	}
	return false
}
