package luaapi

import (
	"time"

	"github.com/nexus/nexus/luaapi/internal/schedule"
	"github.com/nexus/nexus/luaapi/internal/spec"
)

// Cron is a trigger's schedule.
type Cron struct {
	Spec   string
	Zone   string // Empty for the machine's.
	Missed string // "once", "skip" or "all".

	schedule *schedule.Schedule
}

// Next returns the first whole second later than after at which it fires, in its zone, or zero if
// there is none in five years.
func (c *Cron) Next(after time.Time) time.Time { return c.schedule.Next(after) }

func cronOf(d spec.CronFields) *Cron {
	return &Cron{Spec: d.Cron, Zone: d.Zone, Missed: d.Missed, schedule: d.Schedule}
}

// describeIn adds the schedule to its trigger's data.
func (c *Cron) describeIn(data map[string]any) {
	data["kind"], data["source"], data["zone"] = "cron", c.Spec, c.Zone
	if next := c.Next(time.Now()); !next.IsZero() {
		data["next"] = next.Format(time.RFC3339)
	}
}
