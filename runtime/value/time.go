package value

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
)

// timeShape finds the date, the hour and minute, the second, and either a word for UTC or the offset's sign,
// hours and minutes. One digit for the hours needs a colon before any minutes, since +020 may be a slip for +0200.
var timeShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{4}-\d\d?-\d\d?)(?:[T ](\d\d?:\d\d)(:\d\d(?:[.,]\d+)?)? ?(?:(Z|UTC)|([+-])(\d\d|\d\b)(?::?(\d\d))?)?)?$`)
})

// zoneName matches a time that ends in a zone's name, such as CET or Europe/Berlin.
var zoneName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\d{4}-.*:\d\d\s*[A-Za-z][A-Za-z_/]{2,}\s*$`) })

// Date reads a date such as "2026-03-29", and returns its start in UTC.
func Date(v any) (time.Time, error) {
	t, err := readTime(v)
	if err == nil && t.hasClock {
		err = errors.New("leave out the time of day")
	}
	if err != nil {
		return time.Time{}, fmt.Errorf(`want a date such as "2026-03-29", got %s; %w`, Describe(v), err)
	}
	return t.Time, nil
}

// Time reads an RFC 3339 time, and keeps its offset. It also takes what people and programs write in the place of
// one: lower case, a space for the T, no seconds, and an offset such as +0200, +02, +2 or UTC.
func Time(v any) (time.Time, error) {
	t, err := readTime(v)
	if err == nil && !t.hasClock {
		err = errors.New("add a time of day and its offset from UTC")
	} else if err == nil && !t.hasOffset {
		err = errors.New("add its offset from UTC, such as +02:00, or Z for UTC")
	}
	if err != nil {
		return time.Time{}, fmt.Errorf(`want a time such as "2026-03-29T14:30:00+02:00", got %s; %w`, Describe(v), err)
	}
	return t.Time, nil
}

// partialTime is a date, with as much more as was written.
type partialTime struct {
	time.Time
	hasClock, hasOffset bool
}

func readTime(v any) (partialTime, error) {
	text, _ := v.(string)
	m := timeShape().FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text), " ")))
	if m == nil && zoneName().MatchString(text) {
		return partialTime{}, errors.New("write the zone as an offset from UTC, such as +02:00")
	} else if m == nil {
		return partialTime{}, errors.New("write it in that form, with the year first")
	}
	date, clock, second, utc, sign, minutes := m[1], m[2], m[3], m[4], m[5], m[7]
	hours := fmt.Sprintf("%02s", m[6])
	if hours > "23" || minutes > "59" { // Go lets +24:60 pass.
		return partialTime{}, errors.New("offset out of range")
	}
	whole := date + " " + cmp.Or(clock, "00:00") + cmp.Or(second, ":00") + cmp.Or(sign, "+") + hours + cmp.Or(minutes, "00")
	// Parse would choose the machine's zone whenever the offset happens to be its own.
	t, err := time.ParseInLocation("2006-1-2 15:04:05-0700", whole, time.UTC)
	if slip, ok := errors.AsType[*time.ParseError](err); ok {
		err = errors.New(strings.TrimPrefix(slip.Message, ": "))
	}
	return partialTime{t, clock != "", utc != "" || sign != ""}, err
}
