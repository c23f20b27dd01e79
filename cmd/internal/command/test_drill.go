package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/value"
)

// mostExplained is how many of a drill's failures are shown whole. Of the others, only their faults are.
const mostExplained = 5

// shownDrill is a drill's result, for people and for --json.
type shownDrill struct {
	*session
	file, name string
	luaapi.TestResult
}

func (d shownDrill) count() string {
	if d.Drill.Trials == 0 {
		return " (before any fault was tried)"
	}
	count := counted(d.Drill.Trials, "trial")
	if d.Drill.Untried > 0 {
		count += fmt.Sprintf("; it stopped with at least %d left", d.Drill.Untried)
	}
	return " (" + count + ")"
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func (d shownDrill) details() (details []string) {
	if d.Failures == nil {
		return append(d.Drill.Story, outputDetail(d.Output)...)
	}
	for i, f := range d.Drill.Failures {
		if f.Faults == nil {
			details = slices.Concat(details, []string{f.Message}, outputDetail(f.Output))
			continue
		}
		heading := "with " + value.Printable(strings.Join(f.Faults, " and "))
		if f.Count > 1 {
			heading += ", and in " + counted(f.Count-1, "more trial") + " with further faults"
		}
		lines := slices.Concat(nearFaults(f.Story), []string{f.Message}, outputDetail(f.Output))
		if i >= mostExplained {
			lines = nil
		}
		lines = append(lines, "replay it with: "+d.replay(f.Faults))
		details = append(details, heading+":\n"+indented("  ", strings.Join(lines, "\n")))
	}
	return details
}

// nearFaults leaves out the calls of a long story that are far from its faults and its ends.
func nearFaults(story []string) (lines []string) {
	const near = 15
	isFault := func(line string) bool { return strings.HasPrefix(line, "!") }
	left := 0
	for i, line := range story {
		if i >= near && i < len(story)-near && !slices.ContainsFunc(story[i-near:i+near], isFault) {
			left++
			continue
		}
		if left > 0 {
			lines, left = append(lines, "  … "+counted(left, "more call")), 0
		}
		lines = append(lines, line)
	}
	return lines
}

func (d shownDrill) replay(faults []string) string {
	words := []string{d.withProgramName("nexus test"), term.ShellWord(d.file), flagWith("--filter", d.name)}
	for _, fault := range faults {
		words = append(words, flagWith("--fault", fault))
	}
	return strings.Join(words, " ")
}

// flagWith joins a value to its flag if it would be taken for another.
func flagWith(flag, given string) string {
	if strings.HasPrefix(given, "--") {
		return flag + "=" + term.ShellWord(given)
	}
	return flag + " " + term.ShellWord(given)
}

func (d shownDrill) addTo(data map[string]any) {
	failures := []any{}
	for _, f := range d.Drill.Failures {
		calls := value.ListOf(f.Story, func(line string) any { return strings.TrimSpace(line) })
		failure := value.Fields(map[string]any{"message": f.Message, "count": float64(f.Count), "calls": calls, "output": f.Output})
		if failure["faults"] = append([]any{}, value.Strings(f.Faults)...); f.Faults != nil {
			failure["replay"] = d.replay(f.Faults)
		}
		failures = append(failures, failure)
	}
	data["trials"], data["untried"], data["failures"] = float64(d.Drill.Trials), float64(d.Drill.Untried), failures
}
