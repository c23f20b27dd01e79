package drill

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// line is a function with a chance of each fault in turn. One in an undo is in cleanup.
func line(chances []string, failure func(has func(string) bool) string) (_ Try, tried *[]string) {
	tried = new([]string)
	return func(faults []string) Trial {
		t := Trial{Chances: chances, Asserted: true, InCleanup: func(chance string) bool { return strings.HasPrefix(chance, "undo:") }}
		if faults != nil {
			t.Open, *tried = slices.Index(chances, faults[len(faults)-1])+1, append(*tried, strings.Join(faults, "+"))
		}
		t.Failure = failure(func(fault string) bool { return slices.Contains(faults, fault) })
		t.Assertion = t.Failure
		return t
	}, tried
}

func passes(func(string) bool) string { return "" }

func TestWhichTrialsAreRun(t *testing.T) {
	chances := []string{"a:lost", "a#2:lost", "b:fails", "undo:a:fails"}
	for _, c := range []struct {
		change  func(*Options)
		want    string
		untried int
	}{
		{func(*Options) {}, "a:lost a#2:lost b:fails a:lost+a#2:lost a:lost+b:fails a#2:lost+b:fails", 0},
		{func(o *Options) { o.Depth = 1 }, "a:lost a#2:lost b:fails", 0},
		{func(o *Options) { o.Faults, o.Cleanup = Kinds{"fails"}, true }, "b:fails undo:a:fails b:fails+undo:a:fails", 0},
		{func(o *Options) { o.MaxTrials = 4 }, "a:lost a#2:lost b:fails a:lost+b:fails", 2},
		{func(o *Options) { o.MaxTrials, o.Depth = 2, 1 }, "a:lost b:fails", 1},
	} {
		options := Defaults()
		c.change(&options)
		try, tried := line(chances, passes)
		report := Search(options, try)
		if got := strings.Join(*tried, " "); got != c.want || report.Trials != len(*tried) || report.Untried != c.untried || report.Failures != nil {
			t.Errorf("with %+v, it tries %q and reports %+v", options, got, report)
		}
	}
}

func TestWhichFailuresHaveOneCause(t *testing.T) {
	try, _ := line([]string{"a:lost", "b:lost", "c:lost", "d:lost", "a#2:lost"}, func(has func(string) bool) string {
		switch {
		case has("a:lost") && has("b:lost"):
			return "another assertion"
		case has("a:lost"), has("c:lost") && has("d:lost"), has("a#2:lost") && has("d:lost"):
			return "one assertion"
		}
		return ""
	})
	var got []string
	for _, f := range Search(Defaults(), try).Failures {
		got = append(got, fmt.Sprint(f.Faults, f.Count))
	}
	if want := []string{"[a:lost] 5", "[a:lost b:lost] 1", "[c:lost d:lost] 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFailureThatDoesNotComeAgainIsNoFinding(t *testing.T) {
	failed := false
	try, _ := line([]string{"a:lost"}, func(has func(string) bool) string {
		if has("a:lost") && !failed {
			failed = true
			return "by chance"
		}
		return ""
	})
	if f := Search(Defaults(), try).Failures; len(f) != 1 || f[0].Faults != nil || !strings.Contains(f[0].Message, "the same twice") {
		t.Errorf("got %+v", f)
	}
}

func TestATrialThatGoesAnotherWayIsQuoted(t *testing.T) {
	try, _ := line([]string{"a:lost", "b:lost"}, passes)
	f := Search(Defaults(), func(faults []string) Trial {
		if slices.Contains(faults, "b:lost") {
			return Trial{Chances: []string{"a:lost"}, Failure: "the file exists"}
		}
		return try(faults)
	}).Failures
	const want = "it came once to \"b\", and once to its end\nthe second time, which was to have b:lost, it failed:\nthe file exists"
	if len(f) != 1 || f[0].Faults != nil || !strings.HasSuffix(f[0].Message, want) {
		t.Errorf("got %+v", f)
	}
}

func TestATrialThatTakesTooLongEndsTheSearch(t *testing.T) {
	try, _ := line([]string{"a:lost", "b:lost", "c:lost"}, passes)
	report := Search(Options{Faults: kinds, Depth: 1, MaxTrials: 9}, func(faults []string) Trial {
		if slices.Contains(faults, "b:lost") {
			return Trial{Failure: "too long", Last: true}
		}
		return try(faults)
	})
	if report.Trials != 2 || report.Untried != 1 || len(report.Failures) != 1 || !slices.Equal(report.Failures[0].Faults, []string{"b:lost"}) {
		t.Errorf("got %+v", report)
	}
}
