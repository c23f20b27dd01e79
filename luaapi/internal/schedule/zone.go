package schedule

import (
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // For a machine that has no zone files.
	"unicode"
)

// Zone finds a time zone by its IANA name, in any letter case where the name has the usual
// capitals. No name means the machine's zone.
func Zone(name string) (*time.Location, error) {
	if name = strings.TrimSpace(name); name == "" {
		return time.Local, nil
	}
	for _, spelling := range []string{name, capitalized(name), strings.ToUpper(name)} {
		if zone, err := time.LoadLocation(spelling); err == nil {
			return zone, nil
		}
	}
	return nil, fmt.Errorf(`unknown time zone %.64q; want an IANA name such as "America/New_York" or "UTC"`, name)
}

func capitalized(name string) string {
	letters := []rune(strings.ToLower(name))
	for i := range letters {
		if i == 0 || !unicode.IsLetter(letters[i-1]) {
			letters[i] = unicode.ToUpper(letters[i])
		}
	}
	return string(letters)
}
