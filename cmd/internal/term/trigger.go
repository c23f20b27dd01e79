package term

import (
	"fmt"
	"time"
)

// Pauses draws those of the triggers, which are given as data, that are paused.
func (pr *Printer) Pauses(triggers []map[string]any) {
	var rows []row
	for _, t := range triggers {
		if pause, paused := t["paused"].(map[string]any); paused {
			rows = append(rows, row{name: textIn(t, "name"), text: pauseText(pause)})
		}
	}
	pr.table("Paused", rows)
}

// PauseLine says whether a trigger, which is given as data, is paused.
func PauseLine(trigger map[string]any) string {
	if pause, paused := trigger["paused"].(map[string]any); paused {
		return fmt.Sprintf("Trigger %s is paused %s", textIn(trigger, "name"), pauseText(pause))
	}
	return fmt.Sprintf("Trigger %s is not paused%s.", textIn(trigger, "name"), only(trigger["next"] != nil, ", and fires next at "+textIn(trigger, "next")))
}

func pauseText(pause map[string]any) string {
	by, reason := textIn(pause, "by"), textIn(pause, "reason")
	since, _ := time.Parse(time.RFC3339, textIn(pause, "since")) // Nexus has written it.
	return only(by != "", "by "+by+" ") + "since " + stampIn(time.Local)(since) + only(reason != "", ": "+reason)
}

// Backfill draws the runs that a backfill has queued, given its reply.
func (pr *Printer) Backfill(reply map[string]any) {
	runs, _ := reply["runs"].([]any)
	pr.table("Queued", rowsOf(runs, func(run any) row {
		data, _ := run.(map[string]any)
		return row{name: textIn(data, "time"), text: textIn(data, "run")}
	}))
}

func textIn(data map[string]any, key string) string {
	text, _ := data[key].(string)
	return visible(text)
}
