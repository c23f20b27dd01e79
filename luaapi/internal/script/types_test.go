package script

import (
	"io/fs"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/types"
	"github.com/nexus/nexus/runtime"
)

var (
	classLine    = regexp.MustCompile(`^---@class (?:\(exact\) )?([\w.]+)(?:: ([\w.]+))?`)
	fieldLine    = regexp.MustCompile(`^---@field (\w+)`)
	functionLine = regexp.MustCompile(`^function (nexus[\w.]*)\(`)
	moduleLine   = regexp.MustCompile(`^(nexus[\w.]*) = \{\}`)
)

// declared returns the fields of each class in the types, and every name under nexus.
func declared(t *testing.T) (classes map[string][]string, names []string) {
	classes = map[string][]string{}
	files, _ := fs.Glob(types.Files, "*.lua")
	for _, file := range files {
		text, err := fs.ReadFile(types.Files, file)
		if err != nil {
			t.Fatal(err)
		}
		var class string
		for line := range strings.Lines(string(text)) {
			if m := classLine.FindStringSubmatch(line); m != nil {
				class, classes[m[1]] = m[1], slices.Clone(classes[m[2]])
			} else if m := fieldLine.FindStringSubmatch(line); m != nil {
				classes[class] = append(classes[class], m[1])
			} else if m := functionLine.FindStringSubmatch(line); m != nil {
				names = append(names, m[1])
			} else if m := moduleLine.FindStringSubmatch(line); m != nil {
				for _, field := range classes[class] {
					names = append(names, m[1]+"."+field)
				}
			}
		}
	}
	return classes, names
}

func sameNames(t *testing.T, what string, typed, bound []string) {
	t.Helper()
	for _, name := range typed {
		if !slices.Contains(bound, name) {
			t.Errorf("%s: the types have %s, which does not exist", what, name)
		}
	}
	for _, name := range bound {
		if !slices.Contains(typed, name) {
			t.Errorf("%s: the types lack %s", what, name)
		}
	}
}

func leaves(path string, v lua.LValue) (names []string) {
	table, isModule := v.(*lua.LTable)
	if !isModule {
		return []string{path}
	}
	table.ForEach(func(key, field lua.LValue) { names = append(names, leaves(path+"."+key.String(), field)...) })
	return names
}

func TestTypesNameEveryBinding(t *testing.T) {
	script, err := Load(t.Context(), runtime.NewGeneration(), runtime.Origin{Script: "../../testdata/expect.lua"}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	_, typed := declared(t)
	_ = script.vm.Do(t.Context(), func(L *lua.LState) error {
		sameNames(t, "nexus", typed, leaves("nexus", L.GetGlobal("nexus")))
		return nil
	})
}

func TestTypesNameEveryField(t *testing.T) {
	classes, _ := declared(t)
	for class, table := range map[string]any{
		"nexus.Step": spec.Step{}, "nexus.Action": spec.Action{}, "nexus.Tool": spec.Tool{}, "nexus.Planner": spec.Planner{},
		"nexus.HandlerOptions": spec.Handler{}, "nexus.Offer": spec.Offer{}, "nexus.Trigger": spec.Trigger{},
	} {
		keys := map[string]bool{}
		for _, f := range reflect.VisibleFields(reflect.TypeOf(table)) {
			if key := strings.TrimSuffix(f.Tag.Get("key"), ",required"); key != "" {
				keys[key] = true
			}
		}
		sameNames(t, class, classes[class], slices.Collect(maps.Keys(keys)))
	}
	sameNames(t, "ctx", classes["nexus.Ctx"], new(callValues).Keys())
	sameNames(t, "registry", classes["nexus.Registry"], new(planning).Keys())
}
