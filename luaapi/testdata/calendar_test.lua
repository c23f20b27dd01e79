local expect, time = require("expect"), nexus.time
local berlin, utc = { zone = "Europe/Berlin" }, { zone = "UTC" }

local function same(got, want)
  if got ~= want then
    error(("got %s, want %s"):format(got, want), 2)
  end
end

-- Parsing.
same(time.parse("1970-01-02T00:00:00Z"), 86400)
same(time.parse(" 1970-01-02 01:00 +0100 ", berlin), 86400)
same(time.parse("1969-12-31t23:59:59.25z"), -0.75)
same(time.parse("1970-01-02", berlin), 82800)
same(time.parse("1970-01-02 01:00", { zone = " europe/berlin" }), 86400)
same(time.parse("2026-03-29"), os.time({ year = 2026, month = 3, day = 29, hour = 0 }))
for _, case in ipairs({
  { "29.3.2026 14:30", "%d.%m.%Y %R", "2026-03-29T12:30:00Z" },
  { "29.03.26", "%d.%m.%y", "2026-03-28T23:00:00Z" },
  { "2026-03", "%Y-%m", "2026-02-28T23:00:00Z" },
  { "Sun, 29 Mar 2026 14:30:00 GMT", "%a, %d %b %Y %T %Z", "2026-03-29T14:30:00Z" },
  { "29/mar/2026:14:30:00.5 -0700", "%d/%b/%Y:%T %z", "2026-03-29T21:30:00.5Z" },
  { "2026-03-29 14:30 UTC+05:30", "%F %R %Z%z", "2026-03-29T09:00:00Z" },
  { " MARCH  29, 2026 12:05am\r\n", "%B %d, %Y %I:%M %p", "2026-03-28T23:05:00Z" },
  { "Sunday 29 March 2026", "%a %d %b %Y", "2026-03-28T23:00:00Z" },
  { "Fri 1 May 2026", "%A %d %B %Y", "2026-04-30T22:00:00Z" },
  { "2026年3月29日", "%Y年%m月%d日", "2026-03-28T23:00:00Z" },
}) do
  same(time.format(time.parse(case[1], case[2], berlin), utc), case[3])
end

-- Formatting.
same(time.format("2026-03-29 14:30+05:45"), "2026-03-29T14:30:00+05:45")
same(time.format("2026-03-29T23:30:00Z", "%F"), "2026-03-29")
same(time.format("2026-03-29T23:30:00Z", "%a %F %R %Z 100%%", berlin), "Mon 2026-03-30 01:30 CEST 100%")
same(time.format("2026-03-29T23:30:00Z", "%Z"), "UTC")
same(time.format("2026-03-29", nil, berlin), "2026-03-29T00:00:00+01:00")
same(time.format(1774794600.123456, utc), "2026-03-29T14:30:00.123456Z")
same(time.format(1774794600, "%c %z"), os.date("%c %z", 1774794600))
same(time.format("1970-01-01T00:00:00Z", { zone = "Africa/Monrovia" }), "1969-12-31T23:15:00-00:45")

-- Days keep the time of day when the clocks change, and durations are exact.
local saturday = "2026-03-28T09:00:00+01:00"
same(time.add(saturday, { days = 1 }, berlin), "2026-03-29T09:00:00+02:00")
same(time.add(saturday, { days = 1 }), "2026-03-29T09:00:00+01:00")
for _, day in ipairs({ "1d", "24h", 86400, { hours = 23.5, minutes = 29, seconds = 60 } }) do
  same(time.add(saturday, day, berlin), "2026-03-29T10:00:00+02:00")
end
same(time.add(saturday, " -1d12h"), "2026-03-26T21:00:00+01:00")
same(time.add(saturday, "-250ms"), "2026-03-28T08:59:59.75+01:00")
same(time.add(saturday, { hours = 24 * 365 * 400 }, utc), "2425-12-21T08:00:00Z")
same(time.add("2026-03-29T22:30:00Z", { days = -1 }, berlin), "2026-03-29T00:30:00+01:00")

-- The end of a month. Months come before days.
same(time.add("2026-01-31", { months = 1 }), "2026-02-28")
same(time.add("2024-03-31", { months = -1 }), "2024-02-29")
same(time.add("2024-02-29", { years = 1 }), "2025-02-28")
same(time.add("2024-02-29", { years = 1, months = 1 }), "2025-03-29")
same(time.add("2026-01-31", { months = 1, days = 1 }), "2026-03-01")
same(time.add("2026-1-1", { weeks = -1 }, berlin), "2025-12-25")
same(time.add("2026-08-31T23:30:00+02:00", { months = 3 }, berlin), "2026-11-30T23:30:00+01:00")

-- A time that the clocks skip moves on by the gap, and one that they repeat is the first.
same(time.format("2026-03-29 02:30", berlin), "2026-03-29T03:30:00+02:00")
same(time.add("2026-03-28T02:30:00+01:00", { days = 1 }, berlin), "2026-03-29T03:30:00+02:00")
same(time.format("2026-03-08 02:30", { zone = "America/New_York" }), "2026-03-08T03:30:00-04:00")
same(time.format("2018-11-04", { zone = "America/Sao_Paulo" }), "2018-11-04T01:00:00-02:00")
same(time.format("2026-10-25 02:30", berlin), "2026-10-25T02:30:00+02:00")
same(time.add("2026-10-26T02:30:00+01:00", { days = -1 }, berlin), "2026-10-25T02:30:00+02:00")
same(time.add("2026-10-25T02:30:00+01:00", "1m", berlin), "2026-10-25T02:31:00+01:00")

-- Mistakes.
local no_zone = "argument 1: the time has no offset from UTC; say where it is meant"
expect.failure("nexus.time.parse: " .. no_zone, time.parse, "2026-03-29 14:30")
expect.failure(no_zone, time.parse, "29.3.2026 14:30", "%d.%m.%Y %R")
expect.failure("with the year first", time.parse, "01/02/2026")
expect.failure("day out of range", time.parse, "2026-02-30")
expect.failure("day out of range", time.parse, "30.2.2026", "%d.%m.%Y")
expect.failure('got the string "29-3-2026"; it does not fit at "."', time.parse, "29-3-2026", "%d.%m.%Y")
expect.failure("there is more after the pattern's end", time.parse, "2026-03-29 14:30", "%F")
expect.failure("it does not fit at %b", time.parse, "29 Mai 2026", "%d %b %Y")
expect.failure("reads only UTC and GMT", time.parse, "2026-03-29 14:30 CST", "%F %R %Z")
expect.failure("the pattern has no year", time.parse, "Mar 29", "%b %d")
expect.failure("no %p", time.parse, "2026-03-29 02:30", "%F %I:%M", utc)
expect.failure("%V can be written, but not read", time.parse, "2026 13", "%Y %V")
expect.failure("want a time, a date, or seconds since 1970, got nothing", time.format)
expect.failure("use tonumber", time.format, "1774794600\n")
expect.failure("not milliseconds", time.format, 1774794600000)
expect.failure("argument 1", time.format, 0 / 0)
expect.failure('want a pattern such as "%Y-%m-%d %H:%M"', time.format, 0, "YYYY-MM-DD")
expect.failure('has "%-", which stands for nothing', time.format, 0, "%-d")
expect.failure('has "%", which stands for nothing', time.format, 0, "%F%")
expect.failure('write { zone = "UTC" }', time.format, 0, "!%F")
expect.failure("past the limit of 1000", time.format, 0, ("%c"):rep(501))
expect.failure("the options come last", time.format, 0, utc, "%F")
expect.failure('argument 3: want options such as { zone = "Europe/Berlin" }', time.format, 0, "%F", "Europe/Berlin")
expect.failure('zone: unknown time zone "Berlin"', time.format, 0, { zone = "Berlin" })
expect.failure("zone: want an IANA name", time.format, 0, { zone = "" })
expect.failure('unknown field "day" (did you mean "days"?)', time.add, 0, { day = 1 })
expect.failure("days: want a whole number", time.add, 0, { days = 0.5 })
expect.failure("want units such as { days = -1 }", time.add, 0, "1 month")
expect.failure("a date takes only years, months, weeks and days", time.add, "2026-03-29", "1d")
for _, far in ipairs({ { years = 8000 }, { years = -2 ^ 31 + 1 }, { weeks = 2 ^ 31 - 1 }, { hours = 1e300 } }) do
  expect.failure("outside the years 0000 to 9999", time.add, saturday, far)
end
