package tool

import (
	"slices"

	"github.com/nexus/nexus/runtime/internal/schemas"
)

// FromForeignSchema is [FromSchema] for a schema that its user cannot mend, and whose owner checks
// values too. It leaves out only the keywords that cannot be used, and tells models of those in
// descriptions. It returns nil if the schema is not an object's.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func FromForeignSchema(schema map[string]any) *Params {
	checked, exact := normalObject(schema, schemas.Options{RE2: true})
	if checked == nil {
		return nil
	}
	params, err := FromSchema(checked)
	if err != nil {
		return nil
	}
	if !exact {
		params.explained, _ = normalObject(schema, schemas.Options{RE2: true, Explain: true})
	}
	for name, property := range params.resolved.Schema().Properties {
		// A type that only adds null is still one that strings can be converted to.
		if i := slices.Index(property.Types, "null"); i >= 0 && len(property.Types) == 2 {
			other := *property
			other.Type = property.Types[1-i]
			param := params.fields[name]
			param.Type, param.orNull = typeOf(&other)+param.Type[len("any"):], true
			params.fields[name] = param
		}
	}
	return params
}

func normalObject(schema map[string]any, options schemas.Options) (normal map[string]any, exact bool) {
	normal, exact = schemas.Normalize(schema, options)
	types := schemas.Types(normal)
	if types != nil && !slices.Contains(types, "object") {
		return nil, false
	}
	if normal["type"] = "object"; types == nil && normal["properties"] == nil {
		normal["properties"] = map[string]any{}
	}
	return normal, exact
}

// offered returns the parameters as a JSON Schema for a model.
func (p *Params) offered() map[string]any {
	if p != nil && p.explained != nil {
		return p.explained
	}
	return p.Schema()
}
