package vm

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestLuaAssertions(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.lua")
	if len(paths) == 0 {
		t.Fatal("no Lua files in testdata")
	}
	for _, path := range paths {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile(path)
			if err == nil {
				err = runNamed(t.Context(), New(Options{}), name, string(source))
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestLoopMatchesGopherLua(t *testing.T) {
	if got := loopField.Type.String(); got != "func(*lua.LState, *lua.callFrame)" {
		t.Errorf("mainLoop is a %s", got)
	}
}

func TestFrameMatchesGopherLua(t *testing.T) {
	ours, theirs := reflect.TypeFor[frame](), currentFrameField.Type.Elem()
	if ours.Size() != theirs.Size() {
		t.Errorf("frame has %d bytes, callFrame %d", ours.Size(), theirs.Size())
	}
	for our, their := range map[string]string{"index": "Idx", "fn": "Fn", "parent": "Parent", "pc": "Pc", "localBase": "LocalBase", "tailCalls": "TailCall"} {
		a, _ := ours.FieldByName(our)
		b, ok := theirs.FieldByName(their)
		if !ok || a.Offset != b.Offset || a.Type.Kind() != b.Type.Kind() {
			t.Errorf("frame.%s is not callFrame.%s", our, their)
		}
	}
}
