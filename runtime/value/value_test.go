package value

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"
)

func TestJSONRoundTrip(t *testing.T) {
	for _, text := range []string{
		`{"a":[],"b":{},"c":null}`, `[9007199254740993,-123456789012345678901234567890,9007199254740992]`, `[0.1,1e+21,-5]`, `"<é>"`,
	} {
		v, err := Decode([]byte(text))
		if data, _ := Encode(v); err != nil || string(data) != text {
			t.Errorf("%s came back as %s, %v", text, data, err)
		}
	}
}

func TestDecodeErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "it is empty",
		"{\n  \"a\": }":          "line 2, column 8",
		"1\n 2":                  "line 2, column 2: more follows",
		"[1":                     "unexpected EOF",
		"1e999":                  "out of range",
		"\"\xff\"":               "invalid UTF-8",
		strings.Repeat("[", 201): "limit of 200",
	} {
		if _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestBytesAreNotAltered(t *testing.T) {
	if got := Text([]any{"a\xff"}); got != `[{"$bytes":"Yf8="}]` {
		t.Errorf("Text: %s", got)
	}
	if got := Printable("é\xff"); got != `é\xff` {
		t.Errorf("Printable: %s", got)
	}
}

func TestNormalize(t *testing.T) {
	given := map[string]any{"n": []any{1, uint8(2)}}
	v, err := Normalize(given)
	if list := v.(map[string]any)["n"].([]any); err != nil || list[0] != 1.0 || list[1] != 2.0 {
		t.Errorf("got %#v, %v", v, err)
	}
	if given["n"].([]any)[0] != 1 {
		t.Error("it changed its argument")
	}
	if _, err := Normalize(map[string]any{"a": []any{0, math.NaN()}}); err == nil || !strings.HasPrefix(err.Error(), "at a.2: NaN") {
		t.Errorf("NaN: %v", err)
	}
	cycle := map[string]any{}
	cycle["self"] = cycle
	if _, err := Normalize(cycle); !errors.Is(err, ErrTooDeep) {
		t.Errorf("a cycle: %v", err)
	}
	var doubled any = "leaf"
	for range 100 {
		doubled = []any{doubled, doubled}
	}
	if _, err := Normalize(doubled); !errors.Is(err, ErrTooLarge) {
		t.Errorf("shared parts: %v", err)
	}
}

func TestDuration(t *testing.T) {
	for v, want := range map[any]time.Duration{
		0.25: 250 * time.Millisecond, "10": 10 * time.Second, " 10 S ": 10 * time.Second, "1h30m": 90 * time.Minute, "30d": 30 * day, "1d12h": 36 * time.Hour,
	} {
		got, err := Duration(v)
		if again, _ := Duration(FormatDuration(got)); err != nil || got != want || again != want {
			t.Errorf("%v: got %v then %v, %v", v, got, again, err)
		}
	}
	for _, v := range []any{"", "soon", "-1s", -1.0, "1d-1h", "nan", "inf", 1e30, true} {
		if got, err := Duration(v); err == nil {
			t.Errorf("%v: got %v", v, got)
		}
	}
}
