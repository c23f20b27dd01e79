package lint

import (
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/runtime/registry"
)

// AmbiguousDays points out a schedule that would fire on other days in a crontab, unless it says which days it means.
func AmbiguousDays(triggers []*spec.Trigger) (warnings []registry.Problem) {
	for _, t := range triggers {
		if t.Schedule == nil || t.Days != "" {
			continue
		}
		differs, vixieWantsBoth := t.Schedule.VixieDiffers()
		how := `fires only when the day of the month and the day of the week both match, but in Vixie cron either is enough; ` +
			`say days = "both" to keep that, or write * alone for a day that does not matter`
		if vixieWantsBoth {
			how = `fires when either the day of the month or the day of the week matches, but Vixie cron wants both, since one starts with *; ` +
				`say days = "both" or days = "either"`
		}
		if differs {
			warnings = append(warnings, warnAt(t.Source, "trigger %q: %q %s", t.Name, t.Cron, how))
		}
	}
	return warnings
}
