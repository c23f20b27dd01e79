package command

import (
	"testing"
	"time"
)

func TestRewrites(t *testing.T) {
	// In a story, r is a run. The file changes during the latest run at d, after it at a, and at D is taken for the run's work.
	for name, story := range map[string]string{
		"each run rewrites it":       "rd rD rD",
		"one run writes it twice":    "rdd rD",
		"a run leaves it alone":      "rd r rd",
		"a person saves it":          "ra rd rd rd rd rD",
		"a person saves it later on": "rd rD a rd rd",
	} {
		var r rewrites
		now := time.Unix(0, 0)
		for i, event := range story {
			written := now.Add(-time.Second)
			switch event {
			case ' ':
				continue
			case 'r':
				now = now.Add(time.Hour)
				r.ran(now.Add(-time.Minute), now)
				continue
			case 'a':
				written = now.Add(time.Second)
			}
			if got := r.note("file", written); got != (event == 'D') {
				t.Errorf("%s: got %t after %q", name, got, story[:i+1])
			}
		}
	}
}
