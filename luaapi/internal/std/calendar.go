package std

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/calendar"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/schedule"
	"github.com/nexus/nexus/runtime/value"
)

// mostSeconds is more than lies between any two times that RFC 3339 can write.
const mostSeconds = 1e12

var (
	errYears  = errors.New("the time is outside the years 0000 to 9999")
	errNoZone = errors.New(`the time has no offset from UTC; say where it is meant, as in { zone = "Europe/Berlin" }`)
)

func timeParse(c *Call) (any, error) {
	pattern, zone := c.patternAndZone()
	var t time.Time
	if pattern == "" {
		t = c.moment(1, zone)
	} else {
		t = c.momentBy(pattern, zone)
	}
	return float64(t.Unix()) + float64(t.Nanosecond()/1e3)/1e6, nil
}

func timeFormat(c *Call) (any, error) {
	pattern, zone := c.patternAndZone()
	t := c.moment(1, zone)
	if pattern != "" {
		return calendar.Format(pattern, t), nil
	}
	return c.written(t, time.RFC3339Nano)
}

func timeAdd(c *Call) (any, error) {
	by, zone := c.amount(2), c.zone(3)
	months, days, exact := 12*by.Years+by.Months, 7*by.Weeks+by.Days, 3600*by.Hours+60*by.Minutes+by.Seconds
	if date, err := value.Date(c.Value(1)); err == nil {
		if exact != 0 {
			c.Check(2, errors.New(`a date takes only years, months, weeks and days, as in { days = 1 }; for a time, write one such as date .. " 09:00"`))
		}
		return c.written(calendar.Add(date, months, days), time.DateOnly)
	}
	if !(math.Abs(exact) < mostSeconds) {
		return nil, c.Fail(errYears)
	}
	return c.written(after(calendar.Add(c.moment(1, zone), months, days), exact), time.RFC3339Nano)
}

// after counts in microseconds, as nexus.now does, and further than a [time.Duration] reaches.
func after(t time.Time, seconds float64) time.Time {
	whole, fraction := math.Modf(seconds)
	return time.Unix(t.Unix()+int64(whole), int64(t.Nanosecond())+1e3*int64(math.Round(fraction*1e6))).In(t.Location())
}

func (c *Call) written(t time.Time, layout string) (any, error) {
	// RFC 3339 has no seconds in an offset, as some zones had until 1972.
	t = t.In(time.FixedZone("", int(calendar.Offset(t).Round(time.Minute).Seconds())))
	if t.Year() < 0 || t.Year() > 9999 {
		return nil, c.Fail(errYears)
	}
	return t.Format(layout), nil
}

// moment returns the nth argument in the zone. If that is nil, a time keeps its offset, and the machine's zone is
// taken for a date or a number.
func (c *Call) moment(n int, zone *time.Location) time.Time {
	switch v := c.Value(n).(type) {
	case float64:
		t := after(time.Unix(0, 0), min(max(v, -mostSeconds), mostSeconds)).In(cmp.Or(zone, time.Local))
		if t.Year() < 0 || t.Year() > 9999 {
			c.Check(n, fmt.Errorf("%w; a number counts seconds since 1970, not milliseconds", errYears))
		}
		return t
	case string:
		t, err := value.Time(v)
		if err == nil {
			return t.In(cmp.Or(zone, t.Location()))
		}
		if date, err := value.Date(v); err == nil {
			return calendar.Instant(date, cmp.Or(zone, time.Local))
		}
		if reading, err := value.Time(v + "Z"); err == nil {
			return c.placed(n, reading, zone)
		}
		if _, isNumber := value.Number(strings.TrimSpace(v)); isNumber {
			err = fmt.Errorf("%w, or use tonumber if it counts seconds since 1970", err)
		}
		c.Check(n, err)
	}
	c.Want(n, "a time, a date, or seconds since 1970")
	return time.Time{}
}

// momentBy reads the first argument by a pattern.
func (c *Call) momentBy(text string, zone *time.Location) time.Time {
	pattern, err := calendar.NewPattern(text)
	c.Check(2, err)
	t, err := pattern.Parse(c.String(1))
	c.Check(1, err)
	switch {
	case pattern.HasOffset():
		return t
	case pattern.HasClock():
		return c.placed(1, t, zone)
	}
	return calendar.Instant(t, cmp.Or(zone, time.Local))
}

// placed returns when the zone's clocks show a reading. To guess the zone would be wrong by hours, unseen.
func (c *Call) placed(n int, reading time.Time, zone *time.Location) time.Time {
	if zone == nil {
		c.Check(n, errNoZone)
	}
	return calendar.Instant(reading, zone)
}

// patternAndZone reads the arguments after the first: a pattern and options, either of which may be left out.
func (c *Call) patternAndZone() (pattern string, zone *time.Location) {
	switch c.L.Get(2).Type() {
	case lua.LTTable:
		if c.L.Get(3) != lua.LNil {
			c.Check(3, errors.New("the options come last"))
		}
		return "", c.zone(2)
	case lua.LTNil:
	default:
		pattern = c.String(2)
		c.Check(2, calendar.CheckPattern(pattern))
	}
	return pattern, c.zone(3)
}

// zone returns the one that the nth argument's options name, or nil.
func (c *Call) zone(n int) *time.Location {
	if kind := c.L.Get(n).Type(); kind != lua.LTNil && kind != lua.LTTable {
		c.Want(n, `options such as { zone = "Europe/Berlin" }`)
	}
	var options struct {
		Zone zoneOption `key:"zone"`
	}
	c.Options(n, &options)
	return options.Zone.Location
}

type zoneOption struct{ *time.Location }

func (z *zoneOption) Decode(v any) (err error) {
	name, _ := v.(string)
	if strings.TrimSpace(name) == "" {
		return decode.Want(`an IANA name such as "America/New_York" or "UTC"`, v)
	}
	z.Location, err = schedule.Zone(name)
	return err
}

type amount struct {
	Years   int     `key:"years"`
	Months  int     `key:"months"`
	Weeks   int     `key:"weeks"`
	Days    int     `key:"days"`
	Hours   float64 `key:"hours"`
	Minutes float64 `key:"minutes"`
	Seconds float64 `key:"seconds"`
}

// amount returns the nth argument, which is a table of units, or a duration that may be negative.
func (c *Call) amount(n int) (a amount) {
	switch v := c.Value(n).(type) {
	case map[string]any:
		c.Check(n, decode.Table(v, &a))
		return a
	case float64:
		return amount{Seconds: v}
	case string:
		size, negative := strings.CutPrefix(strings.TrimSpace(v), "-")
		if d, err := value.Duration(size); err == nil && negative {
			return amount{Seconds: -d.Seconds()}
		} else if err == nil {
			return amount{Seconds: d.Seconds()}
		}
	}
	c.Want(n, `units such as { days = -1 }, or a duration such as "90m" or "-2h"`)
	return a
}
