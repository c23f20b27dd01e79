package binding

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

func scope(key string) (any, error) {
	if key != "order" {
		return nil, Missing("no such key")
	}
	return value.Decode([]byte(`{"id": "A", "lines": [{"n": 2}], "note": null, "raw": {"$from": "order.id"}}`))
}

func TestFrom(t *testing.T) {
	for path, want := range map[string]string{
		"order.lines.1.n": "2",
		"order.note":      "null",
		"order.raw":       `{"$from":"order.id"}`,
		"order.idd":       `cannot bind "order.idd": order has no field "idd" (did you mean "id"?)`,
		"order.lines.0":   `cannot bind "order.lines.0": order.lines is a list of 1, counted from 1, and has no item 0`,
		"order.id.x":      `cannot bind "order.id.x": order.id is the string "A", which has no fields`,
	} {
		v, err := Bind(&plan.From{Path: path}, scope)
		if err != nil {
			v = err.Error()
			if fallback, _ := Bind(&plan.From{Path: path, HasDefault: true, Default: &plan.From{Path: "order.id"}}, scope); fallback != "A" {
				t.Errorf("%s with a default: got %v", path, fallback)
			}
		}
		if got := value.Text(v); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestText(t *testing.T) {
	for template, want := range map[string]string{
		"${order.id}: ${ order.lines }": `A: [{"n":2}]`,
		"$5 and $${order.id} and $":     "$5 and ${order.id} and $",
		"${order.raw}":                  `{"$from":"order.id"}`,
	} {
		text, err := plan.NewText(template)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Bind(text, scope); got != want {
			t.Errorf("%s: got %v, %v", template, got, err)
		}
	}
	for _, template := range []string{"${", "${}", "${a..b}", "${a[1]}"} {
		if _, err := plan.NewText(template); err == nil {
			t.Errorf("%s was accepted", template)
		}
	}
}

// FuzzBindings holds a path, and a template of it, to one another, and escaped text to itself.
func FuzzBindings(f *testing.F) {
	for _, seed := range []string{"order.lines.1.n", "order.lines.+1", "order..id", "$${a}", "${order.id}$", "order.raw.$from", " x}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		escaped, err := plan.NewText(strings.ReplaceAll(text, "${", "$${"))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Bind(escaped, scope); got != text {
			t.Errorf("escaped, it became %q, %v", got, err)
		}
		if template, err := plan.NewText(text); err == nil {
			_, err := Bind(template, scope)
			if err != nil && len(plan.Sources(template)) == 0 {
				t.Errorf("it binds nothing, and yet: %v", err)
			}
		}
		from, err := plan.NewFrom(text)
		if err != nil || strings.Contains(text, "}") {
			return
		}
		template, err := plan.NewText("${" + text + "}")
		if err != nil {
			t.Fatal(err)
		}
		want, wantErr := Bind(from, scope)
		if got, err := Bind(template, scope); (err == nil) != (wantErr == nil) || err == nil && got != value.Text(want) {
			t.Errorf("the template gives %v, %v; the path %v, %v", got, err, want, wantErr)
		}
	})
}
