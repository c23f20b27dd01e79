package listing

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

const longestSearch = 1000 // In bytes.

// ReadFilter reads the options that narrow a list by a text: status, since, until, trigger, parent and search.
// An error starts with the option's name.
func ReadFilter(option func(name string) string, now time.Time) (f runtime.Filter, err error) {
	f = runtime.Filter{Trigger: option("trigger"), Parent: option("parent"), Search: option("search")}
	if status := option("status"); status != "" {
		if f.Status, err = ParseStatus(status); err != nil {
			return f, fmt.Errorf("status: %w", err)
		}
	}
	if f.Since, err = parseTime(option("since"), now); err != nil {
		return f, fmt.Errorf("since: %w", err)
	}
	if f.Until, err = parseTime(option("until"), now); err != nil {
		return f, fmt.Errorf("until: %w", err)
	}
	switch {
	case !f.Until.IsZero() && !f.Since.Before(f.Until):
		return f, fmt.Errorf("until: no run can have started from %s and before %s", f.Since.Format(time.RFC3339), f.Until.Format(time.RFC3339))
	case f.Search != "" && strings.TrimSpace(f.Search) == "":
		return f, errors.New("search: want some text, got only spaces")
	case len(f.Search) > longestSearch:
		return f, fmt.Errorf("search: the text has %d bytes, and the limit is %d", len(f.Search), longestSearch)
	}
	return f, nil
}

// parseTime reads how long ago something was, or a date with or without a time. Empty text is the zero time.
func parseTime(text string, now time.Time) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	written := strings.ToUpper(strings.Join(strings.Fields(text), " "))
	hasUnit := strings.Trim(written, "0123456789. ") != "" // Twelve may be hours or days, and 20260301 a date.
	if age, err := value.Duration(strings.TrimSuffix(written, " AGO")); err == nil && hasUnit {
		return now.Add(-age), nil
	}
	// In a query that was not escaped, the plus sign of a zone has become a space.
	written = regexp.MustCompile(`(:[\d.]+) (\d\d:\d\d)$`).ReplaceAllString(written, "$1+$2")
	written = strings.Replace(written, "T", " ", 1)
	for _, clock := range []string{"", " 15:04", " 15:04:05", " 15:04Z07:00", " 15:04:05Z07:00"} {
		t, err := time.ParseInLocation("2006-1-2"+clock, written, now.Location())
		if err == nil {
			return t, nil
		} else if slip, ok := errors.AsType[*time.ParseError](err); ok && strings.HasSuffix(slip.Message, "out of range") {
			return t, fmt.Errorf("%q is no time%s", text, slip.Message)
		}
	}
	return time.Time{}, fmt.Errorf(`want a duration such as "12h" or "30d", or a time such as "2026-03-01", "2026-03-01 14:30" or "2026-03-01T14:30:00Z"; got %q`, text)
}
