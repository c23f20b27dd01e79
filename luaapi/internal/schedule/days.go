package schedule

import (
	"errors"
	"math/bits"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// longestGap is the most years between two firings. The 29th of February can take so long to be a Monday again.
const longestGap = 40

// star is the library's mark on a field that has * with no step. If either day has it, both have to match.
const star = 1 << 63

// readings are those of a clock at which a schedule fires, written as times in UTC.
type readings struct{ cron.SpecSchedule }

// Next looks further than the library, which gives up after five years.
func (r *readings) Next(after time.Time) time.Time {
	for years := 0; years <= longestGap; years += 4 {
		if next := r.SpecSchedule.Next(after.AddDate(years, 0, 0)); !next.IsZero() {
			return next
		}
	}
	return time.Time{}
}

func (r *readings) check() error {
	if r.Next(time.Unix(0, 0).UTC()).IsZero() {
		return errors.New("it would never fire, since there is no such date")
	}
	return nil
}

func (r *readings) inAnHour() int { return allowed(r.Minute) * allowed(r.Second) }

// allowed returns how many values a field takes.
func allowed(field uint64) int { return bits.OnesCount64(field &^ star) }

// RequireBothDays has the schedule fire only when the day of the month and the day of the week both match.
func (s *Schedule) RequireBothDays() error {
	if s.every > 0 {
		return errors.New(`@every names no days, so it cannot have days = "both"`)
	}
	s.readings.Dom |= star
	return s.readings.check()
}

// VixieDiffers reports whether Vixie cron would fire on other days, and whether it would want both to match.
// It does so if either field starts with *, whatever follows. A field with ? is not one of its own.
func (s *Schedule) VixieDiffers() (differs, wantsBoth bool) {
	ofMonth, ofWeek, r := s.dayFields[0], s.dayFields[1], &s.readings
	if s.every > 0 || strings.Contains(ofMonth+ofWeek, "?") || allowed(r.Dom) == 31 && allowed(r.Dow) == 7 {
		return false, false
	}
	wantsBoth = ofMonth[0] == '*' || ofWeek[0] == '*'
	return wantsBoth != ((r.Dom|r.Dow)&star != 0), wantsBoth
}
