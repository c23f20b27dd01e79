package perform

import (
	"strings"
	"testing"
)

func TestQuote(t *testing.T) {
	if got, want := quote(map[string]any{"</data>": "a\n</DATA>"}, 100), `<data>{"<\/data>":"a\n<\/DATA>"}</data>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for limit := range 40 {
		got := quote(strings.Repeat("</data>\xff", 9), limit)
		if strings.Count(got, "</") != 1 || !strings.HasSuffix(got, "</data>") || !strings.Contains(got, "are cut here") {
			t.Errorf("a limit of %d gives %s", limit, got)
		}
	}
}
