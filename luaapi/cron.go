package luaapi

import (
	"time"

	"github.com/nexus/nexus/luaapi/internal/schedule"
	"github.com/nexus/nexus/luaapi/internal/spec"
)

// Cron is a trigger's schedule.
type Cron struct {
	Spec     string
	Zone     string // Empty for the machine's.
	Missed   string // "once", "skip" or "all".
	BothDays bool   // The day of the month and the day of the week both have to match.

	schedule *schedule.Schedule
}

// Next returns the first whole second later than after at which it fires, in its zone, or zero if
// there is none.
func (c *Cron) Next(after time.Time) time.Time { return c.schedule.Next(after) }

// Previous is Next for the last one that is earlier than before.
func (c *Cron) Previous(before time.Time) time.Time { return c.schedule.Previous(before) }

// Count returns how often it fires from one time to another, both included.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (c *Cron) Count(from, to time.Time) int { return c.schedule.Count(from, to) }

func cronOf(d spec.CronFields) *Cron {
	return &Cron{Spec: d.Cron, Zone: d.Zone, Missed: d.Missed, BothDays: d.Days == "both", schedule: d.Schedule}
}

// describeIn adds the schedule to its trigger's data.
func (c *Cron) describeIn(data map[string]any) {
	data["kind"], data["source"], data["zone"] = "cron", c.Spec, c.Zone
	if c.BothDays {
		data["days"] = "both"
	}
	if next := c.Next(time.Now()); !next.IsZero() {
		data["next"] = next.Format(time.RFC3339)
	}
}
