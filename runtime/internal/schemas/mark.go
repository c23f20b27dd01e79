package schemas

// TypeMark is the keyword that gives the type of params which a schema was made of, where JSON Schema has no such type.
const TypeMark = "x-nexus-type"

// Unmarked returns a schema without [TypeMark], since a provider may refuse a keyword that it does not know.
func Unmarked(schema object) object {
	if schema == nil {
		return nil
	}
	plain := MapChildren(schema, func(child any) any {
		if inner, ok := child.(object); ok {
			return Unmarked(inner)
		}
		return child
	})
	delete(plain, TypeMark)
	return plain
}
