package compare

import (
	"slices"
	"strings"
)

const (
	nearby   = 3       // Lines that are shown on either side of a change.
	mostWork = 1 << 22 // Pairs of lines that are compared; past it, all of the middle counts as changed.
	same     = "  "
)

func diff(want, got []string) string {
	if slices.Equal(want, got) {
		return ""
	}
	head, tail, shorter := 0, 0, min(len(want), len(got))
	for head < shorter && want[head] == got[head] {
		head++
	}
	for head+tail < shorter && want[len(want)-1-tail] == got[len(got)-1-tail] {
		tail++
	}
	middle := edits(want[head:len(want)-tail], got[head:len(got)-tail])
	all := slices.Concat(marked(same, want[:head]), middle, marked(same, want[len(want)-tail:]))
	return strings.Join(abridge(all), "\n")
}

// edits keeps the longest sequence of lines that both have.
func edits(want, got []string) (all []string) {
	i, j := 0, 0
	if len(want)*len(got) <= mostWork {
		for common := commonLengths(want, got); i < len(want) && j < len(got); {
			switch {
			case want[i] == got[j]:
				all, i, j = append(all, same+want[i]), i+1, j+1
			case common[i+1][j] >= common[i][j+1]:
				all, i = append(all, "- "+want[i]), i+1
			default:
				all, j = append(all, "+ "+got[j]), j+1
			}
		}
	}
	return slices.Concat(all, marked("- ", want[i:]), marked("+ ", got[j:]))
}

// commonLengths returns, at [i][j], how many lines a[i:] and b[j:] have in common.
func commonLengths(a, b []string) [][]int {
	common := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		common[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); a[i] == b[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	return common
}

func abridge(all []string) (shown []string) {
	changed, skipping := func(line string) bool { return !strings.HasPrefix(line, same) }, false
	for i, line := range all {
		near := slices.ContainsFunc(all[max(i-nearby, 0):min(i+nearby+1, len(all))], changed)
		if near {
			shown = append(shown, line)
		} else if !skipping {
			shown = append(shown, same+"…")
		}
		skipping = !near
	}
	return shown
}

func marked(mark string, lines []string) []string {
	all := make([]string, len(lines))
	for i, line := range lines {
		all[i] = mark + line
	}
	return all
}
