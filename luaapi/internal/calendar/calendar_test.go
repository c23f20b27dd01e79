package calendar

import (
	"math/rand/v2"
	"testing"
	"time"
	_ "time/tzdata"
)

// eachMoment gives seeded moments, most of them near a change of the clocks, in zones whose changes are awkward.
func eachMoment(t *testing.T, try func(time.Time)) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"Europe/Berlin", "America/New_York", "America/Sao_Paulo", "Australia/Lord_Howe", "Pacific/Apia", "Asia/Kathmandu"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		for range 300 {
			at := time.Unix(1e8+random.Int64N(2e9), 0).In(zone)
			if change, _ := at.ZoneBounds(); random.IntN(4) > 0 && change.Year() > 1972 {
				at = change.Add(time.Duration(random.IntN(17)-8) * 15 * time.Minute)
			}
			try(at)
		}
	}
}

func readingOf(t time.Time) time.Time { return t.UTC().Add(Offset(t)) }

func TestInstantIsTheFirstWithAReading(t *testing.T) {
	eachMoment(t, func(at time.Time) {
		want := at
		for back := 15 * time.Minute; back <= 2*time.Hour; back += 15 * time.Minute {
			if readingOf(at.Add(-back)).Equal(readingOf(at)) {
				want = at.Add(-back)
			}
		}
		if got := Instant(readingOf(at), at.Location()); !got.Equal(want) {
			t.Errorf("the reading of %v is at %v, want %v", at, got, want)
		}
	})
}

func TestParseReadsWhatFormatWrites(t *testing.T) {
	for _, text := range []string{"%FT%T%z", "%Y%m%d%H%M%S%z", "%c %z", "%A, %e %B %Y, %r %z", "Jan 2: %Y/%j%t%l.%M.%S%P 100%% %z"} {
		pattern, err := NewPattern(text)
		if err != nil {
			t.Fatal(err)
		}
		eachMoment(t, func(at time.Time) {
			if got, err := pattern.Parse(Format(text, at)); err != nil || !got.Equal(at) {
				t.Fatalf("%q is read as %v, %v; want %v", Format(text, at), got, err, at)
			}
		})
	}
}
