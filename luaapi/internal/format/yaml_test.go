package format

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/value"
)

func TestYAML(t *testing.T) {
	long := strings.Repeat("7", 400)
	for text, want := range map[string]string{
		"":                            `null`,
		"urls: [http://h/p?x=1]":      `{"urls":["http://h/p?x=1"]}`,
		`a: "x\/y"`:                   `{"a":"x/y"}`,
		"a: 1\n\t\nb: 2":              `{"a":1,"b":2}`,
		"# c\n%YAML 1.2\n---\n[1]":    `[1]`,
		"~\n...\n%YAML 1.2\n---\n[1]": `[1]`,
		"--- ~\n---\na: 1\n---":       `{"a":1}`,
		"\xff\xfea\x00":               `"a"`,
		"\uFEFFa: |\r\n  x\r\n":       `{"a":"x\n"}`,

		"[?x, a:, {b:}, &c:d 1, *c:d]": `["?x",{"a":null},{"b":null},1,1]`,
		"a: |+\n  x\n  ":               `{"a":"x\n\n"}`,

		"[no, True, ~, 0644, -089, 0" + long + "]":          `["no",true,null,"0644","-089","0` + long + `"]`,
		"[-0, 1.30, 1e3, 0x1F, 0o17, 1_000, 1:30]":          `[0,1.3,1000,31,15,1000,"1:30"]`,
		"[0x20000000000001, -" + long + "]":                 `[9007199254740993,-` + long + `]`,
		"+-123456789012345678":                              `"+-123456789012345678"`,
		"[2030-1-2, 2030-01-02 10:00:00, <<]":               `["2030-1-2","2030-01-02 10:00:00","<<"]`,
		`[!!str 1, !!int "2", ! 3, !!binary aGk=]`:          `["1",2,"3","hi"]`,
		"{1.10: a, ~: b, true: c, '<<': d}":                 `{"1.10":"a","<<":"d","true":"c","~":"b"}`,
		"[&k 1.10, {*k : a, &j 2: *j}]":                     `[1.1,{"1.10":"a","2":2}]`,
		"[&a {x: 1, y: 1}, {y: ~, <<: *a}, *a]":             `[{"x":1,"y":1},{"x":1,"y":null},{"x":1,"y":1}]`,
		"[&a {<<: {x: 1}}, {<<: [*a, {x: 2, y: 2}]}]":       `[{"x":1},{"x":1,"y":2}]`,
		`[-f, -, &a {x: "\'"}, {<<: *a}, 0644, '1', 1]#c`:   `["-f","-",{"x":"'"},{"x":"'"},"0644","1",1]`,
		strings.Repeat("[", 200) + strings.Repeat("]", 200): strings.Repeat("[", 200) + strings.Repeat("]", 200),
	} {
		v, err := YAML(text)
		if got, _ := value.Encode(v); err != nil || string(got) != want {
			t.Errorf("%.60q gives %.100s, %v; want %.100s", text, got, err, want)
		}
	}
}

func TestYAMLMistakes(t *testing.T) {
	laughs := "a0: &a0 [x, x]\n"
	for i := range 60 {
		laughs += fmt.Sprintf("a%d: &a%[1]d {<<: {l: *a%d}, r: *a%[2]d}\n", i+1, i)
	}
	for text, want := range map[string]string{
		"a: 1\n b: 2":                         "line 2: mapping values are not allowed",
		"a: 1\nb: 2\nc\nd: 4\n":               "line 3: could not find expected ':'",
		"a:\n  b: 1\n  c: 2\n d: 3\n":         "line 4: did not find expected key",
		"a: 1\nb:\n  - x\n  - y\n  z: 1\n":    "line 5: did not find expected '-'",
		"a: 1\nb: \"open\nc: 3\nd: 4\n":       "line 2: found unexpected end of stream",
		"a: 1\nb: [1,\n  2\n\n":               "line 2: did not find expected ',' or ']'",
		"{\n'a': '1',\n'b': '2'\n'c': '3'\n}": "line 4: did not find expected ',' or '}', while parsing a flow mapping that starts at line 1",
		"a: 1\nb:\n\tc: 2\n":                  "line 3 is indented with a tab",
		"a:\u00a01\nb: 2":                     "line 1 has a no-break space",
		"a: 1\nb: caf\xe9\nc: 3\n":            "line 2: ",
		"é: 1\nb: 2\nc: \x01\nd: 4":           "line 3: control characters",
		"a: 1\né: @scope/pkg":                 "line 2: text that starts with @ must be in quotes",
		"```yaml\na: 1\n```":                  "line 1: text that starts with ` must be in quotes",
		"a: 1\nb: *nobody":                    "line 2: unknown anchor",
		"a: 1\nb: &b [*b]":                    "line 2: the anchor b contains itself",
		"a: 1\nb: !!int x":                    "line 2: cannot construct",
		"a: 1\nb: !Sub [x]":                   "line 2: the tag !Sub",
		"a: 1\nb: {{ name }}":                 "line 2: a list or a mapping cannot be a key",
		"a: 1\n<<: [{}, 1]":                   "line 2: << takes a mapping",
		"<<: {}\n<<: {}":                      `line 2: mapping key "<<" already defined at line 1`,
		"a: 1\n---\nb: 2":                     "line 2: it holds more than one document",
		"a: .inf":                             "at a: +Inf is not a number",
		strings.Repeat("k: 1\n", 2000):        `line 2: mapping key "k" already defined at line 1`,
		strings.Repeat("[", 1e6):              "limit of 200",
		strings.Repeat("- ", 1e6):             "limit of 200",
		laughs:                                "limit of 2000000 values",

		"- &a " + strings.Repeat("x", 1<<20) + strings.Repeat("\n- *a", 20): "limit of 16 MiB",
	} {
		if _, err := YAML(text); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 200 {
			t.Errorf("%.40q: got %.300v, want %q", text, err, want)
		}
	}
}

// BenchmarkYAML should take about ten times as long for ten times the lines.
func BenchmarkYAML(b *testing.B) {
	for name, line := range map[string]string{"keys": "k%d: 1\n", "aliases": "k%d: *a\n", "merges": "k%d: {<<: *a, y: 2}\n"} {
		for _, lines := range []int{5000, 50_000} {
			text := []byte("a: &a {x: 1, y: 1}\n")
			for i := range lines {
				text = fmt.Appendf(text, line, i)
			}
			b.Run(fmt.Sprint(name, "/", lines), func(b *testing.B) {
				for b.ReportAllocs(); b.Loop(); {
					if _, err := YAML(string(text)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
