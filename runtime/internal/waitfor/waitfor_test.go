package waitfor_test

import (
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/waitfor"
	"github.com/nexus/nexus/runtime/value"
)

var began = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

func TestASleepEndsAfterADurationOrAtATime(t *testing.T) {
	for sleep, want := range map[any]time.Duration{
		"30m":                       30 * time.Minute,
		"3d":                        72 * time.Hour,
		"90":                        90 * time.Second,
		1.5:                         1500 * time.Millisecond,
		0.0:                         0,
		"2030-01-01T09:00:00Z":      9 * time.Hour,
		"2030-01-01T09:00:00+02:00": 7 * time.Hour,
		"2030-01-01t00:00:00.25z":   250 * time.Millisecond,
		"2030-01-01 09:00:00Z\n":    9 * time.Hour, // As a command prints it.
		"2029-12-31T23:00:00Z":      -time.Hour,
	} {
		if end, err := waitfor.End(sleep, began); err != nil || end.Sub(began) != want {
			t.Errorf("%#v ends after %v, want %v; the error is %v", sleep, end.Sub(began), want, err)
		}
	}
}

func TestASleepThatCannotBeRead(t *testing.T) {
	for _, sleep := range []any{nil, true, "", "soon", "-1s", -1.0, 1e300, "2030-01-01", "2030-01-01T09:00:00", "2030-02-30T09:00:00Z", []any{"1s"}} {
		if end, err := waitfor.End(sleep, began); err == nil || !strings.HasSuffix(err.Error(), "got "+value.Describe(sleep)) {
			t.Errorf("%#v ends at %v, with the error %v", sleep, end, err)
		}
	}
}

func TestNames(t *testing.T) {
	longest := strings.Repeat("é", waitfor.MaxName/2)
	for signal, want := range map[any]string{"paid/7": "paid/7", " two words\n": "two words", 1234567890.0: "1234567890", longest: longest} {
		if got, err := waitfor.Name(signal); err != nil || got != want {
			t.Errorf("%#v is the name %q, with the error %v", signal, got, err)
		}
	}
	for signal, want := range map[any]string{
		nil: "want a name", true: "want a name", "": "is empty", " \t": "is empty", longest + "x": "513 bytes",
		"a\nb": "not one line", "a\x00": "not one line", "\xff": "not one line",
	} {
		if got, err := waitfor.Name(signal); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%#v is the name %q, with the error %v; want %q", signal, got, err, want)
		}
	}
}
