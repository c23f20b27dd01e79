package llm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

func plainName(name string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-"
	return name != "" && len(name) <= longestName && strings.Trim(name, allowed) == ""
}

// renameParameters gives each parameter a plain name. It returns nil if all have one already.
func renameParameters(top object) *aliases {
	properties := as[object](top, "properties")
	odd := slices.DeleteFunc(schemas.Keys(properties), plainName)
	if len(odd) == 0 {
		return nil
	}
	a := newAliases()
	for name := range properties {
		if plainName(name) {
			a.byName[name], a.byAlias[name] = name, name
		}
	}
	for _, name := range odd {
		alias := spell(name)
		for n := len(a.byAlias); a.taken(alias); n++ { // Counting from 2 each time would be quadratic.
			alias = spell(fmt.Sprint(n, "_", name))
		}
		a.byName[name], a.byAlias[alias] = alias, name
		properties[alias] = properties[name]
		delete(properties, name)
	}
	if required := as[[]any](top, "required"); len(required) > 0 {
		top["required"] = value.ListOf(required, func(name any) any { return cmp.Or(a.byName[name.(string)], name.(string)) })
	}
	return a
}

// renameArguments returns a copy of a message in which the calls of some tools have other names for their arguments.
func renameArguments(m model.Message, byTool map[string]*aliases, rename func(*aliases, string) string) model.Message {
	m.ToolCalls = slices.Clone(m.ToolCalls)
	for i, call := range m.ToolCalls {
		if a := byTool[call.Name]; a != nil {
			m.ToolCalls[i].Args = object{}
			for _, name := range schemas.Keys(call.Args) {
				m.ToolCalls[i].Args[rename(a, name)] = call.Args[name]
			}
		}
	}
	return m
}
