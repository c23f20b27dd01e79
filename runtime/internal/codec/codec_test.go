package codec

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// comesBack stores a fact and reads it again.
func comesBack(t *testing.T, secrets *secret.Set, fact planexec.Fact) {
	t.Helper()
	in := planexec.Input{At: time.UnixMicro(1_900_000_000_000_000), Effect: 7, Fact: fact}
	line, err := New(secrets, nil).Encode(in)
	must(t, err)
	equal(t, "lines", strings.Count(string(line), "\n"), 1)
	out, err := New(nil, new(secret.Set).Reveal).Decode(line)
	if err != nil || !reflect.DeepEqual(out, in) {
		t.Errorf("%.300q comes back as %.300s, %.300v", line, fmt.Sprintf("%#v", out.Fact), err)
	}
}

// everywhere returns facts that have the value in each kind of place.
func everywhere(v any) []planexec.Fact {
	object := map[string]any{"v": v}
	return []planexec.Fact{
		&planexec.Returned{Output: v},
		&planexec.Screened{Args: object},
		&planexec.Started{Intent: plan.Intent{Context: object}},
		&planexec.Planned{Plan: &plan.Plan{Steps: []*plan.Step{{
			Inputs: object, When: v, Each: &plan.From{Path: "a", Default: v, HasDefault: true},
			Action: plan.Action{Sh: &plan.Command{Argv: []any{v}, Cwd: v, Stdin: v}}, Approve: &plan.Question{Text: v},
		}}}},
	}
}

func nest(v any, depth int) any {
	for range depth {
		v = []any{v}
	}
	return v
}

func TestValuesComeBackTheSame(t *testing.T) {
	text, err := plan.NewText("\xff ${a.b} $${c}")
	must(t, err)
	for name, v := range map[string]any{
		"none": nil, "null": value.Null, "false": false, "zero": 0.0, "empty text": "", "object": map[string]any{}, "list": []any{},
		"empties":  []any{nil, false, "", map[string]any{"": nil}, []any{[]any{}}},
		"text":     []any{"é\u2028\ufffd\n\"\\<", "\xff\xfe", "a\x00b", "\x00", "\xed\xa0\x80", "\xc3"},
		"keys":     map[string]any{"\x00": 1.0, "\xff": 2.0, "\xfe": 3.0, "\x00xff;": 4.0},
		"floats":   []any{0.1, -1.5, 1e21, 1e-7, 1e300, math.MaxFloat64, math.SmallestNonzeroFloat64},
		"integers": []any{float64(1 << 53), -float64(1 << 53), float64(1<<53 + 2), -float64(1 << 63), value.BigInt("9007199254740993"), value.BigInt("-1" + strings.Repeat("0", 400))},
		"bindings": []any{
			&plan.From{Path: "a.b"}, &plan.From{}, &plan.From{Path: "a", HasDefault: true}, text, plan.Predicate("when:a"),
			&plan.From{Path: "a", HasDefault: true, Default: map[string]any{"b": &plan.From{Path: "c"}}},
		},
		"deepest":         nest("x", value.MaxDepth),
		"deepest binding": nest(&plan.From{Path: "a"}, value.MaxDepth),
	} {
		t.Run(name, func(t *testing.T) {
			for _, fact := range everywhere(v) {
				comesBack(t, nil, fact)
			}
		})
	}
}

func TestLargestOutputComesBack(t *testing.T) {
	comesBack(t, nil, &planexec.Returned{Output: strings.Repeat("\xff", value.MaxSize)})
}

func TestNegativeZeroKeepsItsSign(t *testing.T) {
	data, err := New(nil, nil).Marshal(math.Copysign(0, -1))
	must(t, err)
	var v any
	must(t, New(nil, nil).Unmarshal(data, &v))
	equal(t, "negative", math.Signbit(v.(float64)), true)
}

// fill sets every field that is stored, so that one which is added later is tested too.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Struct:
		for field, v := range v.Fields() {
			if field.Tag.Get("json") != "-" {
				fill(v)
			}
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case reflect.Map:
		item := reflect.New(v.Type().Elem()).Elem()
		fill(item)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf("\xff\x00"), item)
	case reflect.String:
		if v.SetString("word"); v.Type() == reflect.TypeFor[string]() {
			v.SetString("\xff\x00")
		}
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int, reflect.Int64:
		v.SetInt(int64(time.Hour + 1))
	default:
		v.Set(reflect.ValueOf(0.25))
	}
}

func TestEveryFieldOfEveryFactComesBack(t *testing.T) {
	for _, field := range reflect.ValueOf(new(line)).Elem().Fields() {
		if field.Kind() == reflect.Pointer {
			fill(field)
			comesBack(t, nil, field.Interface().(planexec.Fact))
		}
	}
}

func FuzzTextStaysText(f *testing.F) {
	const token = "hunter2;\x01é"
	f.Setenv("TOKEN", token)
	var secrets secret.Set
	secrets.Add("TOKEN", token)
	for _, seed := range []string{
		"\x00s:TOKEN;", "\x00sbase64:TOKEN;", "\x00x41;", "\x00" + token + ";", token + "\xff" + token, "[secret TOKEN]", "${a}",
		fromKey, defaultKey, textKey, predicateKey, numberKey, nullKey, `{"\u0000from":"a"}`,
	} {
		f.Add(seed, "a")
		f.Add(seed, seed)
	}
	f.Fuzz(func(t *testing.T, key, text string) {
		facts := append(everywhere(map[string]any{key: text}), &planexec.Screened{Args: map[string]any{key: []any{text}}, Error: key + text})
		for _, fact := range facts {
			comesBack(t, nil, fact)
			comesBack(t, &secrets, fact)
		}
	})
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
