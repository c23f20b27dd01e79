package drill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/spell"
)

// Replay runs one trial alone, whatever the drill's options.
func Replay(typed []string, try Try) Report {
	var faults []string
	for _, text := range typed {
		fault, err := parseFault(text)
		if err != nil {
			return unknown(err)
		}
		if !slices.Contains(faults, fault) {
			faults = append(faults, fault)
		}
	}
	t := try(faults)
	report := Report{Trials: 1, Output: t.Output, Story: t.Story}
	missed := slices.IndexFunc(faults, func(fault string) bool { return !slices.Contains(t.Chances, fault) })
	switch {
	case missed >= 0 && (t.Chances != nil || t.Failure == ""): // One that fails before any run says best itself what is wrong.
		return unknown(neverMet(faults[missed], t.Chances))
	case t.Failure != "":
		report.Failures = []Failure{failureOf(faults, t)}
	}
	return report
}

func unknown(err error) Report {
	return Report{Unknown: err, Failures: []Failure{{Message: err.Error()}}}
}

func neverMet(fault string, chances []string) error {
	const mostListed = 20
	point, kind := split(fault)
	var points, kindsThere []string
	for _, chance := range chances {
		p, k := split(chance)
		if k == kind {
			points = append(points, p)
		}
		if p == point && !slices.Contains(kindsThere, k) {
			kindsThere = append(kindsThere, k)
		}
	}
	switch {
	case kindsThere != nil:
		return fmt.Errorf("the fault %s cannot happen at %q; those that can are %s", kind, point, strings.Join(kindsThere, ", "))
	case points == nil:
		return fmt.Errorf("the trial has no point %q, nor any other for the fault %s", point, kind)
	}
	hint := spell.Hint(point, slices.Values(points))
	if len(points) > mostListed {
		points = append(points[:mostListed], "…")
	}
	return fmt.Errorf("the trial has no point %q%s; those for the fault %s are %s", point, hint, kind, strings.Join(points, ", "))
}

// parseFault returns a fault's name as a trial has it, from one that a person has typed.
func parseFault(text string) (string, error) {
	point, kind := split(text)
	if point = strings.TrimSpace(point); point == "" {
		return "", fmt.Errorf("want a step and a fault, as in ship:lost; got %q", text)
	}
	kind, err := parseKind(kind)
	return point + ":" + kind, err
}
