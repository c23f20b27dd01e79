package luatest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/luaapi/internal/drill"
)

var (
	update = flag.Bool("update", false, "rewrite testdata/kinds.txt")
	walks  = flag.Int("walks", 4, "how many random trials of each drill to repeat")
)

func TestEachFaultFindsItsMistake(t *testing.T) {
	file := File{Path: "testdata/planted_test.lua"}
	for kind, want := range map[string][]string{
		"fails":     {"try_to_pay:fails"},
		"lost":      {"pay_again:lost", "pay_again/pay:lost"},
		"crash":     {"after:note:crash", "before:use_note:crash", "use_note:crash"},
		"cancel":    {"count_stock:cancel"},
		"reject":    {"reserve:lost", "confirm:reject", "confirm:cancel"},
		"expires":   {"payment:expires"},
		"reordered": {"a_pay:reordered"},
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			for _, passing := range []string{" plain", " mended"} {
				if failures := file.Run(t.Context(), kind+passing).Failures; failures != nil {
					t.Errorf("%s fails: %q", passing, failures)
				}
			}
			var got []string
			for _, failure := range file.Run(t.Context(), kind+" planted").Drill.Failures {
				got = append(got, strings.Join(failure.Faults, " "))
				replayed := File{Path: file.Path, Faults: failure.Faults}.Run(t.Context(), kind+" planted").Drill
				if len(replayed.Failures) != 1 || replayed.Failures[0].Message != failure.Message || !slices.Equal(replayed.Story, failure.Story) {
					t.Errorf("the replay of %+v gives %+v", failure, replayed)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("got the causes %q, want %q", got, want)
			}
		})
	}
}

func TestWhatCountsAsAFinding(t *testing.T) {
	for name, want := range map[string]string{
		"a step is overtaken through a sleep":    "[build:reordered] slow_test.lua:",
		"but not past a deadline":                "",
		"an assertion that another quotes":       "[build:reordered] slow_test.lua:",
		"assert in a replacement checks nothing": "[] the drill asserts nothing",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var got []string
			for _, f := range (File{Path: "testdata/slow_test.lua"}).Run(t.Context(), name).Drill.Failures {
				got = append(got, fmt.Sprint(f.Faults, " ", f.Message))
			}
			if len(got) != min(len(want), 1) || !strings.HasPrefix(strings.Join(got, ""), want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

// kindsOfStep returns a way to try each drill of the script that has every kind of step.
func kindsOfStep(t *testing.T) (names []string, tries []drill.Try) {
	file, start := File{Path: "testdata/kinds_test.lua"}, time.Now()
	names, err := file.Names(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		tries = append(tries, func(faults []string) drill.Trial {
			trial := File{Path: file.Path, Faults: []string{}}.try(t.Context(), name, start, faults)
			if trial.Failure != "" {
				t.Errorf("%s fails with %q: %s\n%s", name, faults, trial.Failure, strings.Join(trial.Story, "\n"))
			}
			return trial
		})
	}
	return names, tries
}

func TestWhatEveryFaultLeadsTo(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	names, tries := kindsOfStep(t)
	for i, try := range tries {
		fmt.Fprintf(&got, "# %s\n", names[i])
		plain := try(nil)
		for _, fault := range slices.DeleteFunc(plain.Chances, plain.InCleanup) {
			fmt.Fprintf(&got, "%-32s %s", fault, try([]string{fault}).Output)
		}
	}
	const golden = "testdata/kinds.txt"
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(golden); got.String() != string(want) {
		t.Errorf("the outcomes are not those of %s; -update rewrites it:\n%s", golden, &got)
	}
}

func TestTrialsOfManyFaultsGoOneWay(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	names, tries := kindsOfStep(t)
	for i, try := range tries {
		for range *walks {
			var faults []string
			trial := try(nil)
			for len(faults) < 4 {
				open := slices.DeleteFunc(slices.Clone(trial.Chances[trial.Open:]), trial.InCleanup)
				if len(open) == 0 {
					break
				}
				faults = append(faults, open[random.IntN(min(len(open), 12))])
				trial = try(faults)
			}
			if again := try(faults); !slices.Equal(again.Chances, trial.Chances) || !slices.Equal(again.Story, trial.Story) || again.Output != trial.Output {
				t.Errorf("%s goes two ways with %q:\n%+v\n%+v", names[i], faults, trial, again)
			}
		}
	}
}
