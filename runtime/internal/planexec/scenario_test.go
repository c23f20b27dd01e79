package planexec_test

import (
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// scenario carries out the commands of one transcript. testdata/machine/README.md lists them.
type scenario struct {
	driver
	t     tester
	gated []string            // The calls whose Screen the transcript answers itself.
	marks bool                // What later plans change is shown.
	kept  []planexec.Delivery // The signals for the next resume.
	post
	output []string
}

var failures = map[string]planexec.Failure{
	"fail": planexec.Transient, "fatal": planexec.Permanent, "timeout": planexec.Unsure,
	"withhold": planexec.Withheld, "stopped": planexec.Stopped, "unstarted": planexec.Unstarted,
}

// run returns the lines that follow the command.
func (s *scenario) run(line *words, steps []*plan.Step) []string {
	s.output = nil
	switch verb := line.next(); verb {
	case "start":
		s.start(line, steps)
	case "plan":
		planned := &planexec.Planned{Plan: &plan.Plan{Steps: steps}}
		line.options(map[string]any{
			"parallel": &planned.Plan.Parallel, "ask": &planned.Ask, "refused": &planned.Plan.Reason,
			"more": &planned.Plan.More, "done": &planned.Plan.Done, "answer": &planned.Plan.Answer,
		})
		planned.Plan.Refused = planned.Plan.Reason != ""
		s.feed(s.latest("plan", "").ID, planned)
	case "noplan":
		planned := &planexec.Planned{Error: value.Text(literal(line.next()))}
		line.options(map[string]any{"passed": &planned.Passed, "mistake": &planned.Mistake, "reasons": &planned.Reasons})
		s.feed(s.latest("plan", "").ID, planned)
	case "tested":
		f, tested := s.latest("test", line.next()), &planexec.Tested{}
		line.options(map[string]any{"true": &tested.True, "false": new(bool), "error": &tested.Error})
		s.feed(f.ID, tested)
	case "screened":
		f, screened := s.latest("screen", line.next()), &planexec.Screened{}
		var by []string
		line.options(map[string]any{"in": &screened.Args, "ask": &screened.Question, "veto": &screened.Error, "restricted": &by})
		screened.Restricted = only(by != nil, []planexec.Restricted{{Text: "Is it safe?", Deciders: &plan.Deciders{By: by}}})
		s.feed(f.ID, screened)
	case "approve", "refuse":
		f, d := s.latest("ask", line.next()), plan.Decision{Approved: verb == "approve"}
		var groups []string
		line.options(map[string]any{"reason": &d.Reason, "by": &d.By, "groups": &groups})
		d.Person = personOf(d.By, groups)
		s.feed(f.ID, &planexec.Decided{Request: f.Op.(*planexec.Ask).Request, Decision: d})
	case "reply":
		f, d := s.latest("ask", line.next()), &planexec.Decided{Decision: plan.Decision{Approved: true}}
		line.options(map[string]any{"in": &d.Values, "by": &d.By})
		d.Request = f.Op.(*planexec.Ask).Request
		s.feed(f.ID, d)
	case "signal":
		s.signal(line)
	case "spawned":
		s.feed(s.latest("spawn", line.next()).ID, &planexec.Spawned{})
	case "report":
		s.report(line)
	case "lock":
		s.lockNews(line)
	case "wake":
		s.feed(s.latest(line.next(), line.next()).ID, &planexec.Woke{})
	case "rest":
		if s.feed(0, &planexec.Rested{}); s.ended {
			s.loseDriver()
		}
	case "nobody":
		f := s.latest("ask", line.next())
		s.feed(f.ID, &planexec.Unanswered{Request: f.Op.(*planexec.Ask).Request})
	case "ok":
		f, returned := s.latest("invoke", line.next()), &planexec.Returned{Output: literal(line.next())}
		line.options(map[string]any{"cut": &returned.Cut})
		s.feed(f.ID, returned)
	case "delegate":
		f := s.latest("invoke", line.next())
		s.feed(f.ID, &planexec.Returned{Delegation: delegations[f.Op.(*planexec.Invoke).Action.Tool]})
	case "cleared":
		f := s.latest("screen result", line.next())
		s.feed(f.ID, &f.Op.(*planexec.ScreenResult).Given)
	case "too_deep":
		s.feed(s.latest("invoke", line.next()).ID, &planexec.Returned{Failure: planexec.Permanent, Error: "too deep", Fatal: true})
	case "learn":
		s.feed(0, &planexec.Learned{Skill: model.Skill{Name: line.next(), Body: line.next()}})
	case "defer":
		s.feed(s.latest("invoke", line.next()).ID, &planexec.Deferred{})
	case "lost":
		s.feed(s.latest("invoke", line.next()).ID, &planexec.Lost{})
	case "model":
		f := s.latest("model", line.next())
		s.feed(f.ID, line.reply())
	case "cancel":
		cancelled := &planexec.Cancelled{}
		line.options(map[string]any{"reason": &cancelled.Reason, "by": &cancelled.By})
		s.feed(0, cancelled)
	case "crash":
		s.loseDriver()
		s.ended, s.output = true, renderResult(s.machine.Abandoned())
	case "resume":
		s.resume(line, steps)
	case "advance":
		s.advance(line.next(), line.next() == "late")
	case "result":
		s.output = renderResult(s.machine.Result())
		if s.marks {
			s.output = append(s.output, renderRounds(s.machine.Result()))
		}
	case "aftermath":
		s.output = renderAftermath(s.machine.Result())
	default:
		s.fail(verb, line)
	}
	return s.output
}

func (s *scenario) start(line *words, finally []*plan.Step) {
	started := &planexec.Started{Run: "r", Settings: planexec.Settings{MaxParallel: 8}, Finally: finally}
	settings, parent := &started.Settings, &planexec.Parent{Run: "parent"}
	line.options(map[string]any{
		"max_parallel": &settings.MaxParallel, "max_replans": &settings.MaxReplans, "approve_plans": &settings.ApprovePlans,
		"step_timeout": &settings.StepTimeout, "run_timeout": &settings.RunTimeout, "in": &started.Intent.Context, "gated": &s.gated,
		"queued": &started.Queued, "rules": (*int)(&started.Rules), "depth": &parent.Depth, "max_rounds": &settings.MaxRounds, "marks": &s.marks,
		"started_by": &started.StartedBy,
	})
	started.Parent = only(parent.Depth > 0, parent)
	s.feed(0, started)
}

// resume takes the run up in a new process. With reload, the steps give today's compensations.
func (s *scenario) resume(line *words, steps []*plan.Step) {
	r, today := &planexec.Resumed{}, &planexec.Reload{Settings: s.machine.Settings, Finally: s.machine.Finally}
	var cancel, reload, rollback bool
	var approve, refuse string
	var groups []string
	line.options(map[string]any{
		"retry": &r.Retry, "skip": &r.Skip, "by": &r.By, "cancel": &cancel, "approve": &approve, "refuse": &refuse,
		"reload": &reload, "unattended": &r.Unattended, "run_timeout": &today.Settings.RunTimeout, "rollback": &rollback, "groups": &groups,
	})
	r.Person = personOf(r.By, groups)
	if who := approve + refuse; who != "" {
		r.Answer = &planexec.Decided{Request: s.latest("ask", who).Op.(*planexec.Ask).Request, Decision: plan.Decision{Approved: approve != "", By: r.By, Person: r.Person}}
	}
	today.Compensations = map[string]*plan.Action{}
	for _, step := range steps {
		today.Compensations[step.ID] = step.Compensate
	}
	r.Cancel, r.Reload = only(cancel, &planexec.Cancelled{By: r.By}), only(reload, today)
	r.Rollback = only(rollback, &planexec.Rollback{By: r.By})
	if err := s.machine.Check(r); err != nil {
		s.output = []string{"refused: " + err.Error()}
		return
	}
	s.loseDriver()
	r.Signals, s.kept = s.kept, nil
	s.feed(0, r)
}

// personOf returns nil for a name that is only claimed.
func personOf(name string, groups []string) *plan.Person {
	return only(groups != nil, &plan.Person{Name: name, Groups: groups})
}

// loseDriver leaves only the Listens in flight, which outlast a driver.
func (s *scenario) loseDriver() {
	s.flying = slices.DeleteFunc(s.flying, func(f *flight) bool { return f.kind != "listen" })
}

func (s *scenario) signal(line *words) {
	d, sent := planexec.Delivery{Effect: s.latest("listen", line.next()).ID}, s.elapsed
	line.options(map[string]any{"value": &d.Value, "sent": &sent})
	if d.Sent = epoch.Add(sent).UnixMicro(); s.ended {
		s.kept = append(s.kept, d)
	} else {
		s.feed(d.Effect, &d.Signalled)
	}
}

func (s *scenario) fail(verb string, line *words) {
	returned := &planexec.Returned{Failure: failures[verb], Error: verb}
	if returned.Failure == "" {
		s.t.Fatalf("unknown command %q", verb)
	}
	f := s.latest("invoke", line.next())
	if why := line.next(); why != "" {
		returned.Error = value.Text(literal(why))
		returned.Tail = &plan.Tail{Stdout: "before " + returned.Error}
	} else if returned.Failure == planexec.Unstarted {
		returned.Error = "" // As the performer has it.
	}
	s.feed(f.ID, returned)
}

// advance moves the clock, waking each sleeper at its own time unless the driver is late.
func (s *scenario) advance(text string, late bool) {
	by, err := time.ParseDuration(text)
	if err != nil {
		s.t.Fatalf("advance: %v", err)
	}
	until := s.elapsed + by
	for f, at := s.nextAlarm(); f != nil && at <= until && !late; f, at = s.nextAlarm() {
		s.elapsed = max(s.elapsed, at)
		s.feed(f.ID, &planexec.Woke{})
	}
	s.elapsed = until
}

// latest finds an effect even if it is no longer in flight, so that an answer can be late.
func (s *scenario) latest(kind, who string) *flight {
	for _, f := range slices.Backward(s.flown) {
		if f.kind == kind && f.who == who {
			return f
		}
	}
	s.t.Fatalf("there has been no %s %s", kind, who)
	return nil
}

func (s *scenario) feed(effect int, fact planexec.Fact) {
	flights, taken := s.apply(effect, fact)
	if !taken {
		s.output = append(s.output, "ignored")
	}
	ungated := func(f *flight) bool { return f.kind == "screen" && !slices.Contains(s.gated, f.who) }
	for _, f := range flights {
		s.remember(f.Op)
		if !ungated(f) {
			s.output = append(s.output, f.String()+only(s.marks, renderMarks(f.Op)))
		}
	}
	if i := slices.IndexFunc(s.flying, ungated); i >= 0 {
		s.feed(s.flying[i].ID, &planexec.Screened{})
	}
}
