package listing

import (
	"strings"
	"testing"
	"time"
)

var now = time.Date(2026, 3, 10, 9, 0, 0, 0, time.FixedZone("", 2*60*60))

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"12h": "2026-03-09T19:00:00Z", "30d": "2026-02-08T07:00:00Z", "1d 12H": "2026-03-08T19:00:00Z", "90m ago": "2026-03-10T05:30:00Z",
		"2026-03-01": "2026-02-28T22:00:00Z", " 2026-3-1  3:05 ": "2026-03-01T01:05:00Z", "2026-03-01T14:30": "2026-03-01T12:30:00Z",
		"2026-03-01 14:30:15": "2026-03-01T12:30:15Z", "2026-03-01t14:30:00.25z": "2026-03-01T14:30:00.25Z", "2026-03-01T14:30Z": "2026-03-01T14:30:00Z",
		"2026-03-01T14:30:00-05:00": "2026-03-01T19:30:00Z", "2026-03-01T14:30:00+01:00": "2026-03-01T13:30:00Z", "2026-03-01T14:30:00 01:00": "2026-03-01T13:30:00Z",
	} {
		if got, err := parseTime(text, now); err != nil || got.UTC().Format(time.RFC3339Nano) != want {
			t.Errorf("%q: got %v and the error %v, want %s", text, got.UTC(), err, want)
		}
	}
}

func TestBadFilters(t *testing.T) {
	for want, options := range map[string]map[string]string{
		`got "12"`:           {"since": "12"},
		`got "20260301"`:     {"since": "20260301"},
		`got "-2h"`:          {"since": "-2h"},
		`got "03/01/2026"`:   {"since": "03/01/2026"},
		`got " "`:            {"since": " "},
		"until: want":        {"until": "soon"},
		"day out of range":   {"since": "2026-02-30"},
		"month out of range": {"since": "2026-13-01"},
		"hour out of range":  {"since": "2026-03-01 25:00"},
		"until: no run can have started from 2026-03-10T08:00:00+02:00 and before 2026-03-10T07:00:00+02:00": {"since": "1h", "until": "2h"},
		"only spaces":       {"search": " \t"},
		"the limit is 1000": {"search": strings.Repeat("a", 1001)},
	} {
		if _, err := ReadFilter(func(name string) string { return options[name] }, now); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got the error %v, want one with %q", options, err, want)
		}
	}
}
