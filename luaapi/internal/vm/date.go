package vm

import (
	"math"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/calendar"
)

func openDate(L *lua.LState) {
	L.SetFuncs(L.GetGlobal(lua.OsLibName).(*lua.LTable), map[string]lua.LGFunction{
		"clock":    func(L *lua.LState) int { return returnValue(L, lua.LNumber(processorTime().Seconds())) },
		"date":     osDate,
		"difftime": func(L *lua.LState) int { return returnValue(L, lua.LNumber(checkInt(L, 1)-optInt(L, 2, 0))) },
		"time":     osTime,
	})
}

func osDate(L *lua.LState) int {
	format, universal := strings.CutPrefix(optString(L, 1, "%c"), "!")
	t := time.Now()
	if L.Get(2) != lua.LNil {
		seconds := checkNumber(L, 2)
		if math.IsNaN(seconds) || math.Abs(seconds) > maxExactInteger {
			return returnValue(L, lua.LNil)
		}
		t = time.Unix(int64(seconds), 0)
	}
	if universal {
		t = t.In(time.FixedZone("GMT", 0))
	}
	if format == "*t" {
		return returnValue(L, dateTable(L, t))
	}
	return returnValue(L, lua.LString(calendar.Format(format, t)))
}

func dateTable(L *lua.LState, t time.Time) *lua.LTable {
	names := []string{"year", "month", "day", "hour", "min", "sec", "wday", "yday"}
	values := []int{t.Year(), int(t.Month()), t.Day(), t.Hour(), t.Minute(), t.Second(), int(t.Weekday()) + 1, t.YearDay()}
	table := L.CreateTable(0, len(names)+1)
	for i, name := range names {
		table.RawSetString(name, lua.LNumber(values[i]))
	}
	table.RawSetString("isdst", lua.LBool(t.IsDST()))
	return table
}

func osTime(L *lua.LState) int {
	if L.Get(1) == lua.LNil {
		return returnValue(L, lua.LNumber(time.Now().Unix()))
	}
	table := checkTable(L, 1)
	const required = -1
	field := func(name string, fallback int) int {
		if n, ok := asNumber(L.GetField(table, name)); ok && !math.IsNaN(n) {
			return int(max(math.MinInt32, min(n, math.MaxInt32)))
		}
		if fallback == required {
			fail(L, "field '%s' missing in date table", name)
		}
		return fallback
	}
	day, month, year := field("day", required), field("month", required), field("year", required)
	wall := time.Date(year, time.Month(month), day, field("hour", 12), field("min", 0), field("sec", 0), 0, time.UTC)
	return returnValue(L, lua.LNumber(instantOf(wall, time.Local, L.GetField(table, "isdst"))))
}

// instantOf returns when the clocks of a zone show what wall does in UTC.
// A time that they skip or show twice is read by their earlier setting, unless isDST says which.
func instantOf(wall time.Time, zone *time.Location, isDST lua.LValue) int64 {
	t := calendar.Instant(wall, zone)
	if isDST != lua.LNil {
		t = wall.Add(-seasonalOffset(t, lua.LVAsBool(isDST)))
	}
	return t.Unix()
}

// seasonalOffset returns the offset of summer or winter time in t's zone, around t.
func seasonalOffset(t time.Time, summer bool) time.Duration {
	start, end := t.ZoneBounds()
	for _, near := range []time.Time{t, start.Add(-time.Second), end} {
		if near.IsDST() == summer && t.Sub(near).Abs() < 366*24*time.Hour {
			return calendar.Offset(near)
		}
	}
	if summer {
		return calendar.Offset(t) + time.Hour
	}
	return calendar.Offset(t) - time.Hour
}
