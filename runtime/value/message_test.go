package value

import (
	"strings"
	"testing"
)

func TestShorten(t *testing.T) {
	if whole := strings.Repeat("x", 16<<10); Shorten(whole) != whole {
		t.Error("a message within the limit is cut")
	}
	short := Shorten("a" + strings.Repeat("é", 1e6) + "z")
	if want := "a" + strings.Repeat("é", 3071) + "[… 1991812 bytes are cut here …]" + strings.Repeat("é", 1023) + "z"; short != want {
		t.Errorf("got %q", short)
	}
	if wrapped := `step "a" failed: ` + short; Shorten(wrapped) != wrapped {
		t.Error("it is cut twice")
	}
}
