package spec

import (
	"errors"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/schedule"
)

// CronFields are those of a trigger that say when its schedule fires.
type CronFields struct {
	Cron     string             `key:"cron"`
	Zone     string             `key:"zone"`
	Missed   string             `key:"missed" oneof:"once skip all"`
	Days     string             `key:"days" oneof:"either both"`
	Schedule *schedule.Schedule // Nil unless it is a cron trigger.
}

// parseCron makes the schedule, and puts Cron and Zone in their usual form.
func (t *CronFields) parseCron() (err error) {
	zone, zoneErr := schedule.Zone(t.Zone)
	if t.Schedule, err = schedule.Parse(t.Cron, zone); err == nil && t.Days == "both" {
		err = t.Schedule.RequireBothDays()
	}
	t.Cron, t.Zone = strings.Join(strings.Fields(t.Cron), " "), ""
	if zone != time.Local {
		t.Zone = zone.String()
	}
	return errors.Join(decode.In("cron", err), decode.In("zone", zoneErr))
}
