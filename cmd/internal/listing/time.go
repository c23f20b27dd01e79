package listing

import (
	"fmt"
	"strings"
	"time"
)

// ReadTime reads a time that is needed, as a filter's since is read, or the word "now". It is in now's zone unless it has one.
func ReadTime(name, text string, now time.Time) (time.Time, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "":
		return time.Time{}, fmt.Errorf("%s: it is missing", name)
	case "now":
		return now, nil
	}
	at, err := parseTime(text, now)
	if err != nil {
		return at, fmt.Errorf("%s: %w", name, err)
	}
	return at.In(now.Location()), nil
}
