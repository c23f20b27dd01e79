package temporal

import (
	"cmp"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/locks"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

const machine = "../internal/planexec"

// decodeFact returns nil if the codec lacks the fact.
func decodeFact(name string) planexec.Fact {
	in, _ := codec.New(nil, nil).Decode(fmt.Appendf(nil, `{"at":1,%q:{}}`, strings.ToLower(name)))
	return in.Fact
}

// methods returns the types of a package's source that have a method.
func methods(t *testing.T, dir, method string) (types []string) {
	for _, file := range parseDir(t, dir) {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv != nil && fn.Name.Name == method {
				types = append(types, fn.Recv.List[0].Type.(*ast.StarExpr).X.(*ast.Ident).Name)
			}
		}
	}
	if types == nil {
		t.Fatalf("no type in %s has the method %s", dir, method)
	}
	return types
}

// mentions reports whether a function of a package names one of the machine's types.
func mentions(t *testing.T, dir, function, name string) (found bool) {
	for _, file := range parseDir(t, dir) {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Name.Name == function {
				ast.Inspect(fn.Body, func(n ast.Node) bool {
					pointer, ok := n.(*ast.StarExpr)
					found = found || ok && fmt.Sprint(pointer.X) == "&{planexec "+name+"}"
					return true
				})
			}
		}
	}
	return found
}

func parseDir(t *testing.T, dir string) (files []*ast.File) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

// TestEveryEffectIsKnownEverywhere names each place that a new op or fact has yet to be added to.
// It is here because this package sees them all.
func TestEveryEffectIsKnownEverywhere(t *testing.T) {
	for _, fact := range methods(t, machine, "fact") {
		if decoded := decodeFact(fact); decoded == nil || reflect.TypeOf(decoded).Elem().Name() != fact {
			t.Errorf("the fact %s needs a field in codec's line, under its name in lower case", fact)
		}
	}
	tasks := methods(t, machine, "Failed")
	for _, task := range tasks {
		if !mentions(t, "../internal/perform", "Perform", task) {
			t.Errorf("the task %s needs a case in perform's Perform", task)
		}
		if field, _ := reflect.TypeFor[work]().FieldByName(task); fmt.Sprint(field.Type) != "*planexec."+task && !mentions(t, ".", "workOf", task) {
			t.Errorf("the task %s needs a field in temporal's work", task)
		}
	}
	for _, op := range slices.DeleteFunc(methods(t, machine, "op"), func(op string) bool { return slices.Contains(tasks, op) }) {
		if !mentions(t, "../internal/local", "applyAt", op) && !mentions(t, "../internal/local", "perform", op) {
			t.Errorf("the op %s is no task, so it needs a case in local's applyAt or perform", op)
		}
		if !mentions(t, ".", "take", op) && !mentions(t, ".", "dispatch", op) {
			t.Errorf("the op %s is no task, so it needs a case in temporal's take or dispatch", op)
		}
	}
}

// wireNames adds each member that a type and those within it are written with, as TYPE.NAME, and complains of any that
// would change with the name of its field.
func wireNames(t *testing.T, owner string, of reflect.Type, names kinds) {
	switch of.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		wireNames(t, owner, of.Elem(), names)
	case reflect.Struct:
		owner = cmp.Or(owner, strings.Split(of.String(), "[")[0]) // An embedded type's members are its owner's.
		for field := range of.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			switch {
			case of == reflect.TypeFor[time.Time](), name == "-":
			case field.Anonymous && name == "":
				wireNames(t, owner, field.Type, names)
			case !field.IsExported():
			case name == "":
				t.Errorf("%s.%s is on the wire, and needs a json name", of, field.Name)
			default:
				names[owner+"."+name] = true
				wireNames(t, "", field.Type, names)
			}
		}
	}
}

var remakeNames = flag.String("remake-names", "", "list today's names in this `file` of testdata/temporal, which must be of an unreleased version")

func todaysWireNames(t *testing.T) kinds {
	names := kinds{}
	roots := []any{
		carried{}, listing{}, request{}, work{}, event{}, answer{}, page{}, part{}, order{}, firing{}, firingMemo{}, move{}, laneMemo{},
		pastQuestion{}, driver.Directions{}, driver.Origin{}, driver.Pause{}, planexec.Subject{}, submission{}, entrant{}, storeContents{}, driver.Write{},
		mailboxInput{}, contents{}, mailboxMemo{}, letter{}, offer{}, post{}, round{}, unreached{}, waiterID{},
		packedLock{}, lockContents{}, locks.Entry{}, lockPost{}, lockSearch{}, revocation{},
	}
	for _, name := range methods(t, machine, "fact") {
		if fact := decodeFact(name); fact != nil {
			roots = append(roots, fact)
		}
	}
	for _, v := range roots {
		wireNames(t, "", reflect.TypeOf(v), names)
	}
	for name, members := range taggedStructs(t, ".") {
		if !names["temporal."+name+"."+members[0]] {
			t.Errorf("%s has JSON names, and is within none of the roots", name)
		}
	}
	return names
}

// TestWireNamesStay holds today's types to the names that have been released, which may be added to.
// It covers the members that are too rare for any history to have.
func TestWireNamesStay(t *testing.T) {
	names, listed := todaysWireNames(t), kinds{}
	if *remakeNames != "" {
		writeNames(t, histories+*remakeNames, names)
	}
	for _, file := range glob(t, histories+"names-*.txt") {
		released, err := os.ReadFile(file)
		must(t, err)
		for line := range strings.Lines(string(released)) {
			owner, members, _ := strings.Cut(line, " ")
			for name := range strings.FieldsSeq(members) {
				if listed[owner+"."+name] = true; !names[owner+"."+name] {
					t.Errorf("histories have the member %s of %s, which no field is named any more", name, owner)
				}
			}
		}
	}
	demand(t, names, listed, nil)
}

// writeNames gives each type a line.
func writeNames(t *testing.T, file string, names kinds) {
	var text, last string
	for _, name := range slices.Sorted(maps.Keys(names)) {
		dot := strings.LastIndex(name, ".")
		if owner := name[:dot]; owner != last {
			text, last = text+"\n"+owner, owner
		}
		text += " " + name[dot+1:]
	}
	must(t, os.WriteFile(file, []byte(text[1:]+"\n"), 0o644))
}
