package trigger

import (
	"testing"
	"time"
)

func TestAChangeOfDaysIsANewSeries(t *testing.T) {
	withRig(t, "which has missed nothing", func(r *rig) {
		const line = `zone = "UTC", cron = "0 * 1 * sat"`
		r.load(line)
		r.start()()
		r.after(90*time.Minute, "")
		r.load(line + `, days = "either"`)
		r.start()()
		r.after(time.Hour, "01:00:00Z")
		r.load(line + `, days = "both"`)
		r.start()
		r.after(time.Hour, "03:00:00Z")
	})
}
