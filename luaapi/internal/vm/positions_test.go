package vm

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestViewsMatchGopherLua(t *testing.T) {
	for ours, theirs := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[storage]():   reflect.TypeFor[lua.LTable](),
		reflect.TypeFor[registers](): registersField.Type.Elem(),
	} {
		for i := range ours.NumField() {
			if a, b := ours.Field(i), theirs.Field(i); a.Offset != b.Offset || a.Type != b.Type || a.Name != "_" && a.Name != b.Name {
				t.Errorf("%s.%s is not %s.%s", ours, a.Name, theirs, b.Name)
			}
		}
	}
	if slices.ContainsFunc(stock[:], func(h handler) bool { return h == nil }) {
		t.Error("stock is not gopher-lua's table")
	}
}

// slotsAfter returns the size of the array of the table that source leaves in t.
func slotsAfter(t *testing.T, source string) (slots int) {
	t.Helper()
	vm := New(Options{})
	bind(t, vm, "measure", func(L *lua.LState) { slots = len(storageOf(L.CheckTable(1)).array) })
	mustRun(t, vm, "local t, id = {}, 1900000\n"+source+"\nmeasure(t)")
	return slots
}

func TestALargeKeyPadsNothing(t *testing.T) {
	for _, source := range []string{
		`t[id] = 1`,
		`t[1900000] = 1`,
		`t[id] = nil`,
		`t[1], t[id] = 1, 2`,
		`t = { [id] = 1 }`,
		`t = { 1, [1900000] = 2 }`,
		`rawset(t, id, 1)`,
		`table.insert(t, id, 1)`,
		`setmetatable(t, {})[id] = 1`,
		`setmetatable({}, { __newindex = t })[id] = 1`,
		`setmetatable(t, { __newindex = rawset })[id] = 1`,
		`local u = newproxy(true) getmetatable(u).__newindex = t u[id] = 1`,
		`coroutine.wrap(function() t[id] = 1 end)()`,
		`loadstring("local t, id = ... t[id] = 1")(t, id)`,
		`for i = 1, 1000 do t[i * 1000] = 1 end`,
		`for i = 1, 1e5 do t[id - i] = 1 t[id - i] = nil end`,
	} {
		if slots := slotsAfter(t, source); slots > 1 {
			t.Errorf("%s: the array has %d slots", source, slots)
		}
	}
}

func TestAListEndsUpInItsArray(t *testing.T) {
	for _, source := range []string{
		`for i = 5000, 1, -1 do t[i] = i end`,
		`for i = 0, 4999 do t[i * 2003 % 5000 + 1] = i end`,
		`t[id] = 1 for i = 5000, 1, -1 do t[i] = i end`,
		`t[5000] = 1 for i = 1, 4999 do t[i] = i end`,
		`for i = 1, 4999 do t[i] = i end t = { [5000] = 1, unpack(t) }`,
		`for i = 5000, 1000, -1 do t[i] = i end`,
	} {
		if slots := slotsAfter(t, source); slots != 5000 {
			t.Errorf("%s: the array has %d slots", source, slots)
		}
	}
}

func TestPositionsAgreeWithAMap(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		table, want, span := &lua.LTable{Metatable: lua.LNil}, map[int]lua.LValue{}, 1<<(4+seed%17)
		table.RawSetString("name", lua.LTrue)
		var used []int
		for step := range 300 {
			position := 1 + random.IntN(1+span>>random.IntN(8))
			if used = append(used, position); random.IntN(4) == 0 {
				position = used[random.IntN(len(used))]
				delete(want, position)
				setItem(table, position, lua.LNil)
			} else {
				want[position] = lua.LNumber(step)
				setItem(table, position, want[position])
			}
			if n := lengthOf(table); n > 0 && want[n] == nil || want[n+1] != nil {
				t.Fatalf("seed %d: %d is no border", seed, n)
			}
		}
		var order []lua.LValue
		for _, position := range slices.Sorted(maps.Keys(want)) {
			if order = append(order, lua.LNumber(position)); RawGet(table, lua.LNumber(position)) != want[position] {
				t.Fatalf("seed %d: position %d has lost its value", seed, position)
			}
		}
		order = append(order, lua.LString("name"))
		var got []lua.LValue
		for key := range fields(table) {
			got = append(got, key)
		}
		if !slices.Equal(got, order) {
			t.Fatalf("seed %d: got the keys %v, want %v", seed, got, order)
		}
		// Conversion to Go walks with LTable.Next, which must come to each key once.
		count := 0
		for key, _ := table.Next(lua.LNil); key != lua.LNil && count <= len(order); key, _ = table.Next(key) {
			count++
		}
		if slots := len(storageOf(table).array); count != len(order) || slots > maxGap*len(used) {
			t.Fatalf("seed %d: Next gives %d keys of %d, and the array has %d slots", seed, count, len(order), slots)
		}
	}
}

func TestOtherStatesKeepStockTables(t *testing.T) {
	L := lua.NewState()
	defer L.Close()
	if err := L.DoString(`t = { 1 } t[1000] = 2 assert(t[1000] == 2)`); err != nil {
		t.Fatal(err)
	}
	if got := L.GetGlobal("t").(*lua.LTable).RawGetInt(1000); got != lua.LNumber(2) {
		t.Errorf("got %v", got)
	}
}
