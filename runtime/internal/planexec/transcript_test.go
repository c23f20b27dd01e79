package planexec_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/plan"
)

var update = flag.Bool("update", false, "rewrite the expected effects in the transcripts")

// diagram is the phase diagram, with each way of passing over its optional phases spelled out.
var diagram = map[string][]string{
	"idle":              {"planning", "executing", "compensating"}, // The last two resume a failed run.
	"planning":          {"awaiting_approval", "executing", "synthesizing", "compensating", "idle"},
	"awaiting_approval": {"executing", "compensating", "idle", "planning"}, // The last is a reload.
	"executing":         {"synthesizing", "planning", "compensating", "idle"},
	"synthesizing":      {"idle"},
	"compensating":      {"idle"},
}

func TestTranscripts(t *testing.T) {
	for _, path := range transcripts(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			want := readLines(t, path)
			got := play(t, want)
			if *update {
				if err := os.WriteFile(path, []byte(strings.Join(got, "\n")), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if !slices.Equal(got, want) {
				at := 0
				for at < min(len(got), len(want)) && got[at] == want[at] {
					at++
				}
				t.Errorf("%s:%d: from here on, the machine gives:\n%s", path, at+1, strings.Join(got[at:], "\n"))
			}
		})
	}
}

func TestTranscriptsTakeEveryEdge(t *testing.T) {
	phaseLine := regexp.MustCompile(`^  phase (\w+)$`)
	taken := map[[2]string]bool{}
	for _, path := range transcripts(t) {
		from := "idle"
		for _, line := range readLines(t, path) {
			if match := phaseLine.FindStringSubmatch(line); match != nil {
				if !slices.Contains(diagram[from], match[1]) {
					t.Errorf("%s: %s → %s is not in the diagram", path, from, match[1])
				}
				taken[[2]string{from, match[1]}], from = true, match[1]
			}
		}
	}
	for from, targets := range diagram {
		for _, to := range targets {
			if !taken[[2]string{from, to}] {
				t.Errorf("%s → %s is in no transcript", from, to)
			}
		}
	}
}

// play returns the transcript with the effects that the machine gives in place of those it had.
func play(t *testing.T, lines []string) (played []string) {
	s := &scenario{t: t}
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		if strings.HasPrefix(line, " ") {
			continue
		}
		if played = append(played, line); line == "" || line[0] == '#' {
			continue
		}
		var steps []*plan.Step
		for ; i+1 < len(lines) && strings.HasPrefix(lines[i+1], "|"); i++ {
			played, steps = append(played, lines[i+1]), append(steps, split(t, lines[i+1][1:]).step())
		}
		for _, effect := range s.run(split(t, line), steps) {
			for text := range strings.SplitSeq(effect, "\n") {
				played = append(played, "  "+text)
			}
		}
	}
	if !s.ended {
		t.Errorf("the run has not ended; in flight: %v", s.flying)
	}
	return played
}

func transcripts(t *testing.T) []string {
	paths, err := filepath.Glob("../../../testdata/machine/*.txt")
	if len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	return paths
}

func readLines(t *testing.T, path string) []string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(string(data), "\n")
}
