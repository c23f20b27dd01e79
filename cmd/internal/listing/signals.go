package listing

import (
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// Sent returns what has become of the named signal.
func Sent(name string, sent runtime.Sent) map[string]any {
	data := map[string]any{
		"signal": strings.TrimSpace(name), "runs": append([]any{}, value.Strings(sent.Runs)...),
		"delivered": len(sent.Runs) > 0, "kept": sent.Kept,
	}
	if sent.Repeat {
		data["repeat"] = true
	}
	if sent.Pending {
		data["pending"] = true
	}
	return data
}

// Dropped returns how many signals of a name have been removed.
func Dropped(name string, dropped int) map[string]any {
	return map[string]any{"signal": strings.TrimSpace(name), "dropped": float64(dropped)}
}

// Signals returns the kept signals and the waiters.
func Signals(kept []runtime.KeptSignal, waiters []runtime.Waiter) map[string]any {
	return map[string]any{"kept": append([]any{}, value.ListOf(kept, keptSignal)...), "waiters": append([]any{}, value.ListOf(waiters, waiter)...)}
}

func keptSignal(s runtime.KeptSignal) any {
	data := map[string]any{"signal": s.Name, "sent": timeText(s.Sent), "expires": timeText(s.Expires)}
	if s.Value != nil {
		data["value"] = s.Value
	}
	return data
}

func waiter(w runtime.Waiter) any {
	data := map[string]any{"signal": w.Name, "run": w.Run, "step": w.Step, "since": timeText(w.Since)}
	if w.Item > 0 {
		data["item"] = float64(w.Item)
	}
	if !w.Expires.IsZero() {
		data["expires"] = timeText(w.Expires)
	}
	return data
}

// timeText writes a time as a run's result does.
func timeText(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }
