package temporal

import (
	"go/ast"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// kinds is a set of things that can be stored, such as "input woke", "plan.Step.poll" or "planexec.Standing=stuck".
type kinds map[string]bool

// demand fails for each kind that is neither stored nor exempt, and for each exemption that is not needed.
func demand(t *testing.T, all, stored kinds, exempt map[string]string) {
	t.Helper()
	if len(all) == 0 {
		t.Fatal("the code has no kinds")
	}
	for _, kind := range slices.Sorted(maps.Keys(all)) {
		if !stored[kind] && exempt[kind] == "" {
			t.Errorf("no fixture has %s; add it to the fixtures of the coming release", kind)
		}
	}
	for kind := range exempt {
		if stored[kind] || !all[kind] {
			t.Errorf("%s needs no exemption", kind)
		}
	}
}

// members yields the JSON name of each field of a struct, and "" for one that is embedded.
func members(of reflect.Type) func(func(string, reflect.Type) bool) {
	return func(yield func(string, reflect.Type) bool) {
		for field := range of.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "-" && (name != "" || field.Anonymous) && !yield(name, field.Type) {
				return
			}
		}
	}
}

// addType adds the members of a type and of those within it, and the constants of their named strings.
func (k kinds) addType(of reflect.Type, words map[string][]string) {
	switch of.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		k.addType(of.Elem(), words)
	case reflect.Struct:
		for name, member := range members(of) {
			if name != "" {
				k[of.String()+"."+name] = true
			}
			k.addType(member, words)
		}
	case reflect.String:
		for _, word := range words[of.String()] {
			k[of.String()+"="+word] = true
		}
	}
}

// addValue adds those of a type's kinds that a JSON value of it has.
func (k kinds) addValue(of reflect.Type, v any) {
	object, _ := v.(map[string]any)
	switch of.Kind() {
	case reflect.Pointer:
		k.addValue(of.Elem(), v)
	case reflect.Slice, reflect.Map:
		list, _ := v.([]any)
		for _, item := range slices.AppendSeq(list, maps.Values(object)) {
			k.addValue(of.Elem(), item)
		}
	case reflect.Struct:
		for name, member := range members(of) {
			if name == "" {
				k.addValue(member, v)
			} else if object[name] != nil {
				k[of.String()+"."+name] = true
				k.addValue(member, object[name])
			}
		}
	case reflect.String:
		word, _ := v.(string)
		k[of.String()+"="+word] = true
	}
}

// eachConstant visits those of a package's source that are written as a string, but for the empty one.
func eachConstant(t *testing.T, dir string, visit func(name string, of ast.Expr, text string)) {
	for _, file := range parseDir(t, dir) {
		ast.Inspect(file, func(n ast.Node) bool {
			if spec, ok := n.(*ast.ValueSpec); ok {
				for i, v := range spec.Values {
					if literal, ok := v.(*ast.BasicLit); ok {
						if text, _ := strconv.Unquote(literal.Value); text != "" { // A number gives none.
							visit(spec.Names[i].Name, spec.Type, text)
						}
					}
				}
			}
			return true
		})
	}
}

// wordsOf returns the constants of some packages' named strings, by type.
func wordsOf(t *testing.T, dirs ...string) map[string][]string {
	words := map[string][]string{}
	for _, dir := range dirs {
		eachConstant(t, dir, func(_ string, of ast.Expr, text string) {
			if named, ok := of.(*ast.Ident); ok {
				key := filepath.Base(dir) + "." + named.Name
				words[key] = append(words[key], text)
			}
		})
	}
	return words
}

// taggedStructs returns the JSON names that each struct of a package's source has. It sees unexported ones too.
func taggedStructs(t *testing.T, dir string) map[string][]string {
	names := map[string][]string{}
	for _, file := range parseDir(t, dir) {
		ast.Inspect(file, func(n ast.Node) bool {
			spec, ok := n.(*ast.TypeSpec)
			if !ok {
				return true
			}
			if fields, ok := spec.Type.(*ast.StructType); ok {
				for _, field := range fields.Fields.List {
					if field.Tag != nil {
						name, _, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
						names[spec.Name.Name] = append(names[spec.Name.Name], name)
					}
				}
			}
			return false
		})
	}
	return names
}
