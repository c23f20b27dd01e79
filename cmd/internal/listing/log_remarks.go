package listing

import (
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// LogRemark tells why a log does not have what its reader may expect.
type LogRemark struct {
	Text string
	Run  string // Another, whose log has that.
}

// Data returns the remark as a plain value.
func (r LogRemark) Data() any {
	return value.Fields(map[string]any{"text": value.Printable(r.Text), "run": r.Run})
}

// LogRemarks returns those that go with the answer to a query, which may have found nothing.
// llmOption is how its reader asks for the talk with models.
func LogRemarks(r *plan.Result, query plan.LogQuery, empty bool, llmOption string) []LogRemark {
	steps := stepsFor(r, query)
	remarks := childRemarks(steps, query.Item)
	switch {
	case r.BeforeLogs:
		return append([]LogRemark{{Text: fmt.Sprintf("run %s was started by a version of nexus that stored no logs", r.Run)}}, remarks...)
	case empty && remarks == nil:
		return []LogRemark{{Text: whyEmpty(r, steps, query, llmOption)}}
	}
	return remarks
}

// childRemarks points to the runs that steps have started, each of which has a log of its own. Failed ones come first.
func childRemarks(steps []plan.StepResult, item int) []LogRemark {
	var failed, others []LogRemark
	add := func(run string, status plan.Status, format string, args ...any) {
		if run == "" {
			return
		}
		remark := LogRemark{fmt.Sprintf(format, args...) + " has started run " + run + ", which has its own log", run}
		if status == plan.Failed {
			failed = append(failed, remark)
		} else {
			others = append(others, remark)
		}
	}
	for _, s := range steps {
		add(s.Child, s.Status, "step %q", s.ID)
		for i, result := range s.Items {
			if item == 0 || item == i+1 {
				add(result.Child, result.Status, "item %d of step %q", i+1, s.ID)
			}
		}
		for _, run := range s.Runs {
			add(run, "", "step %q", s.ID)
		}
	}
	remarks := slices.Concat(failed, others)
	if more := len(remarks) - mostRuns; more > 0 {
		return append(remarks[:mostRuns], LogRemark{Text: fmt.Sprintf("%d more runs have been started; its result names them", more)})
	}
	return remarks
}

func whyEmpty(r *plan.Result, steps []plan.StepResult, query plan.LogQuery, llmOption string) string {
	subject, status := "run "+r.Run, r.Status
	var step plan.StepResult
	if query.Step != "" && len(steps) > 0 {
		step = steps[0]
		subject, status = fmt.Sprintf("step %q", step.ID), step.Status
	}
	if query.Own {
		subject += ", apart from its steps,"
	}
	if query.Item > 0 {
		subject = fmt.Sprintf("item %d of %s", query.Item, subject)
	}
	if query.Attempt > 0 {
		subject = fmt.Sprintf("attempt %d of %s", query.Attempt, subject)
	}
	unlogged := slices.IndexFunc(steps, func(s plan.StepResult) bool {
		return s.Step != nil && s.Step.NoLog && (s.Attempts > 0 || query.Step != "")
	})
	hasModel := slices.ContainsFunc(steps, func(s plan.StepResult) bool { return s.Step != nil && s.Step.Model != nil && s.Attempts > 0 })
	switch {
	case unlogged >= 0:
		return fmt.Sprintf("step %q has log = false, so nothing of it is stored", steps[unlogged].ID)
	case status == plan.Pending && step.Dropped:
		return fmt.Sprintf("step %q has not run; a later plan has dropped it", step.ID)
	case status == plan.Pending || status == plan.Skipped && step.Attempts == 0:
		return fmt.Sprintf("step %q has not run; it is %s", step.ID, status)
	case !query.LLM && (hasModel || query.Step == "" && r.Usage.Calls > 0):
		return subject + " has printed nothing; its model's requests and replies are left out without " + llmOption
	case !Ended(status):
		return subject + " has nothing in its log so far"
	}
	return subject + " has printed nothing"
}
