package value

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

const day = 24 * time.Hour

// Duration reads a number of seconds, or a string such as "250ms", "1h30m" or "30d".
func Duration(v any) (time.Duration, error) {
	seconds, ok := v.(float64)
	if text, isText := v.(string); isText {
		seconds, ok = parseSeconds(strings.ToLower(strings.Join(strings.Fields(text), "")))
	}
	if !ok || !(seconds >= 0 && seconds < float64(math.MaxInt64/time.Second)) {
		return 0, fmt.Errorf(`want a duration such as "250ms", "10s" or "30d", or a number of seconds; got %s`, Describe(v))
	}
	return time.Duration(math.Round(seconds * float64(time.Second))), nil
}

func parseSeconds(text string) (float64, bool) {
	if seconds, err := strconv.ParseFloat(text, 64); err == nil {
		return seconds, true
	}
	count, rest, hasDays := strings.Cut(text, "d")
	if !hasDays {
		d, err := time.ParseDuration(text)
		return d.Seconds(), err == nil
	}
	days, err := strconv.ParseFloat(count, 64)
	if err != nil || rest == "" {
		return days * day.Seconds(), err == nil
	}
	d, err := time.ParseDuration(rest)
	return days*day.Seconds() + d.Seconds(), err == nil && d >= 0
}

// FormatDuration writes d as a script would: "1h", not "1h0m0s".
func FormatDuration(d time.Duration) string {
	if d > day && d%day == 0 {
		return fmt.Sprintf("%dd", d/day)
	}
	text := d.String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

// Timeout is the error of work that was not done in its time.
type Timeout time.Duration

func (t Timeout) Error() string { return "timed out after " + FormatDuration(time.Duration(t)) }

// Start returns a context that ends, with t as its cause, once t has passed, if t is positive.
func (t Timeout) Start(ctx context.Context) (context.Context, context.CancelFunc) {
	if t <= 0 {
		return ctx, func() {}
	}
	return Within(ctx, time.Duration(t), t)
}
