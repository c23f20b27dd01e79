package schedule

import (
	"testing"
	"time"
)

func TestPreviousAndCountAgreeWithNext(t *testing.T) {
	// Each range has a change of the clocks. Lord Howe's is by half an hour.
	for zone, days := range map[string][]string{
		"Europe/Berlin": {"2026-03-28", "2026-10-24"}, "Australia/Lord_Howe": {"2026-04-03", "2026-10-02"}, "Asia/Kathmandu": {"1985-12-30"},
	} {
		for _, spec := range []string{"30 2 * * *", "0,20,40 1-3 * * *", "*/20 * * * *", "15,45 */30 0-4 * * *", "0 * * * sun", "@every 47m"} {
			for _, day := range days {
				s := parsed(t, spec, zone)
				from, _ := time.Parse(time.DateOnly, day)
				first := s.Next(from.Add(7 * time.Minute))
				for n, last, at := 2, first, s.Next(first); at.Before(from.Add(72 * time.Hour)); n, last, at = n+1, at, s.Next(at) {
					if got := s.Previous(at); !got.Equal(last) {
						t.Fatalf("%s in %s: before %s comes %s, want %s", spec, zone, at, got, last)
					}
					if whole, inner := s.Count(first, at), s.Count(first.Add(1), at.Add(-1)); whole != n || inner != n-2 {
						t.Fatalf("%s in %s: from %s to %s it counts %d, and %d without the ends; want %d", spec, zone, first, at, whole, inner, n)
					}
				}
			}
		}
	}
}

func TestCountOfEverySecondOverYears(t *testing.T) {
	from, to := time.Date(2023, 1, 1, 0, 0, 0, 0, time.UTC), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, spec := range []string{"@every 1s", "* * * * * *"} {
		if got, want := parsed(t, spec, "Europe/Berlin").Count(from, to), 1096*24*3600+1; got != want {
			t.Errorf("%s: got %d, want %d", spec, got, want)
		}
	}
}

func TestBothDays(t *testing.T) {
	after := time.Date(2026, 1, 5, 0, 0, 0, 0, time.UTC)
	for spec, want := range map[string][2]string{
		"0 9 1-7 * sun":  {"2026-01-04", "2026-02-01"},
		"0 9 13 * fri":   {"2025-06-13", "2026-02-13"},
		"0 9 29 feb mon": {"2016-02-29", "2044-02-29"},
		"0 * 29 feb mon": {"2016-02-29", "2044-02-29"},
	} {
		s := parsed(t, spec, "America/New_York")
		if err := s.RequireBothDays(); err != nil {
			t.Fatal(err)
		}
		if got := [2]string{s.Previous(after).Format(time.DateOnly), s.Next(after).Format(time.DateOnly)}; got != want {
			t.Errorf("%s: got %v, want %v", spec, got, want)
		}
	}
	for _, spec := range []string{"0 0 30 feb mon", "@every 1h"} {
		if parsed(t, spec, "UTC").RequireBothDays() == nil {
			t.Errorf("%s is taken", spec)
		}
	}
}

func TestVixieDiffers(t *testing.T) {
	for spec, want := range map[string]bool{
		"0 0 */2 * mon": true, "0 0 1-7 * */7": true, "0 0 */2 * */2": true, "0 0 1,* * mon": true, "0 0 1-31 * */2": true,
		"0 0 1-7 * sun": false, "0 0 */2 * *": false, "0 0 * * */2": false, "0 0 */1 * mon": false, "0 0 *,1 * mon": false,
		"0 0 1-31/2 * mon": false, "0 0 1,* * 0-6": false, "0 0 ? * mon": false, "@weekly": false, "@every 1s": false,
	} {
		if got, _ := parsed(t, spec, "UTC").VixieDiffers(); got != want {
			t.Errorf("%s: got %v", spec, got)
		}
	}
}
