// Package waitfor reads what a step waits for. The check of a plan and the machine read it alike.
package waitfor

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/value"
)

// MaxName is the most bytes that a signal's name may have.
const MaxName = 512

// End returns when a sleep ends that begins at a time.
func End(sleep any, began time.Time) (time.Time, error) {
	if d, err := value.Duration(sleep); err == nil {
		return began.Add(d), nil
	}
	text, _ := sleep.(string)
	// RFC 3339 allows lower case, and a space for the T.
	end, err := time.Parse(time.RFC3339, strings.Replace(strings.ToUpper(strings.TrimSpace(text)), " ", "T", 1))
	if err != nil {
		return end, fmt.Errorf(`want a duration such as "30m" or "3d", a number of seconds, or a time with its zone such as "2030-01-31T09:00:00Z"; got %s`, value.Describe(sleep))
	}
	return end, nil
}

// Name returns a signal's name, without the spaces around it. A number, such as an order's, is one too.
func Name(signal any) (string, error) {
	switch signal.(type) {
	case string, float64, value.BigInt:
	default:
		return "", fmt.Errorf("want a name, got %s", value.Describe(signal))
	}
	switch name := strings.TrimSpace(value.Text(signal)); {
	case name == "":
		return "", errors.New("the name is empty")
	case len(name) > MaxName:
		return "", fmt.Errorf("the name has %d bytes, which is past the limit of %d", len(name), MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return "", fmt.Errorf("the name %q is not one line of text", name)
	default:
		return name, nil
	}
}
