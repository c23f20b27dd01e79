package schedule

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

var shorthands = map[string]string{
	"@yearly": "0 0 1 1 *", "@annually": "0 0 1 1 *", "@monthly": "0 0 1 * *", "@weekly": "0 0 * * 0",
	"@daily": "0 0 * * *", "@midnight": "0 0 * * *", "@hourly": "0 * * * *",
}

var places = [...]struct {
	option       cron.ParseOption
	name, values string
}{
	{cron.Second, "second", "0-59"},
	{cron.Minute, "minute", "0-59"},
	{cron.Hour, "hour", "0-23"},
	{cron.Dom, "day of the month", "1-31"},
	{cron.Month, "month", "1-12 or jan-dec"},
	{cron.Dow, "day of the week", "0-7 or sun-sat"},
}

// Parse reads five fields, six with the seconds first, a shorthand such as @daily, or @every and a duration.
func Parse(spec string, zone *time.Location) (*Schedule, error) {
	fields := strings.Fields(strings.ToLower(spec))
	switch text := strings.Join(fields, " "); {
	case strings.HasPrefix(text, "tz=") || strings.HasPrefix(text, "cron_tz="):
		return nil, errors.New(`a time zone goes in a field of its own, such as zone = "Europe/Berlin"`)
	case strings.HasPrefix(text, "@every"):
		return parseEvery(strings.TrimPrefix(text, "@every"), zone)
	case shorthands[text] != "":
		return Parse(shorthands[text], zone)
	case strings.HasPrefix(text, "@"):
		names := append(slices.Sorted(maps.Keys(shorthands)), "@every")
		return nil, fmt.Errorf("want one of %s; got %q%s", strings.Join(names, ", "), text, spell.Hint(fields[0], slices.Values(names)))
	case len(fields) == len(places)-1:
		return parseFields(append([]string{"0"}, fields...), zone)
	case len(fields) == len(places):
		return parseFields(fields, zone)
	}
	return nil, fmt.Errorf("want five fields (minute, hour, day, month, weekday), or six with the second first; %q has %d", spec, len(fields))
}

func parseEvery(text string, zone *time.Location) (*Schedule, error) {
	every, err := value.Duration(text)
	if err != nil || every == 0 || every%time.Second != 0 {
		return nil, fmt.Errorf(`@every wants a duration in whole seconds, such as "10s" or "1h30m"; got %q`, strings.TrimSpace(text))
	}
	return &Schedule{zone: zone, every: int64(every / time.Second)}, nil
}

func parseFields(fields []string, zone *time.Location) (*Schedule, error) {
	plain := append(slices.Clone(fields[:5]), sundayAsZero(fields[5]))
	var all cron.ParseOption
	for i, place := range places {
		// The library's errors do not say which field is at fault.
		if !parses(place.option, plain[i]) {
			return nil, fmt.Errorf("the %s is %q; want %s, a rising range, a list, * or a /step", place.name, fields[i], place.values)
		}
		all |= place.option
	}
	parsed, err := cron.NewParser(all).Parse(strings.Join(plain, " "))
	if err != nil {
		return nil, err
	}
	wildcard := func(field string) bool { return field[0] == '*' || field[0] == '?' }
	s := &Schedule{
		zone: zone, readings: readings{*parsed.(*cron.SpecSchedule)},
		fixed: !wildcard(fields[1]) && !wildcard(fields[2]), dayFields: [2]string{fields[3], fields[5]},
	}
	if err := s.readings.check(); err != nil {
		return nil, err
	}
	return s, nil
}

// parses is stricter than the library, which takes *-5 for *, and an empty list.
func parses(place cron.ParseOption, field string) bool {
	_, err := cron.NewParser(place).Parse(field)
	return err == nil && !strings.Contains(field, "*-") && !slices.Contains(strings.Split(field, ","), "")
}

// sundayAsZero rewrites the days of the week for the library, whose week ends on Saturday.
func sundayAsZero(field string) string {
	items := strings.Split(field, ",")
	for i, item := range items {
		span, stepText, stepped := strings.Cut(item, "/")
		from, to, _ := strings.Cut(span, "-")
		first, err := strconv.Atoi(from)
		if err != nil {
			first = slices.Index([]string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}, from)
		}
		step, _ := strconv.Atoi(stepText)
		if !stepped {
			step = 1
		}
		if span == "7" && !stepped {
			items[i] = "0"
		} else if first >= 0 && first <= 7 && step > 0 && (to == "7" || to == "sun" && first > 0) {
			var days []string
			for day := first; day <= 7; day += min(step, 8) {
				days = append(days, strconv.Itoa(day%7))
			}
			items[i] = strings.Join(days, ",")
		}
	}
	return strings.Join(items, ",")
}
