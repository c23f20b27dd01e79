package command

import (
	"cmp"
	"context"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

var approveCommand = command{
	name: "approve", args: "RUN", usage: "say yes to a run's question, and carry the run on",
	examples: "nexus approve last\nnexus approve k3f9 --id q7 --reason 'change 4711'",
	flags:    drivingFlags(requestFlag(), reasonFlag(), acceptEnvFlag(), yesFlag(), detachFlag(), serverFlag()),
	role:     inForeground(func(s *session) error { return directRun(s, runtime.Directions{Approve: true}) }),
}

var replyCommand = command{
	name: "reply", args: "RUN [KEY=VALUE…]", usage: "give a run the values that it asks for, and carry the run on",
	examples: `nexus reply last gb=50
nexus reply k3f9 --id q7 region=eu zones:='["a", "b"]'`,
	flags: drivingFlags(requestFlag(), valuesFlag(), acceptEnvFlag(), yesFlag(), detachFlag(), serverFlag()),
	role:  inForeground(replyToRun),
}

var rejectCommand = command{
	name: "reject", args: "RUN", usage: "say no to a run's question, which rolls the run back",
	examples: "nexus reject last --reason 'not on a Friday'",
	flags:    drivingFlags(requestFlag(), reasonFlag(), acceptEnvFlag(), yesFlag(), detachFlag(), serverFlag()),
	role:     inForeground(func(s *session) error { return directRun(s, runtime.Directions{Reject: true}) }),
}

var cancelCommand = command{
	name: "cancel", args: "RUN", usage: "stop a run, and roll it back",
	examples: "nexus cancel k3f9",
	flags:    drivingFlags(reasonFlag(), acceptEnvFlag(), yesFlag(), serverFlag()),
	role:     inForeground(func(s *session) error { return directRun(s, runtime.Directions{Cancel: true}) }),
}

var resumeCommand = command{
	name: "resume", args: "RUN", usage: "carry on a run that was interrupted, that failed, or that waits",
	examples: `nexus resume last
nexus resume k3f9 --skip migrate    # it did get through before the crash
nexus resume k3f9 --reload          # after mending the script`,
	flags: drivingFlags(
		&cli.StringSliceFlag{Name: "retry", Usage: "make the interrupted call of `STEP` again"},
		&cli.StringSliceFlag{Name: "skip", Usage: "go on without `STEP`, which was interrupted or failed"},
		toggle("reload", "use today's files, and not those that the run began with"),
		acceptEnvFlag(), yesFlag(), detachFlag(), serverFlag()),
	role: inForeground(func(s *session) error {
		return directRun(s, runtime.Directions{Retry: s.flags.StringSlice("retry"), Skip: s.flags.StringSlice("skip"), Reload: s.flags.Bool("reload")})
	}),
}

func requestFlag() cli.Flag { return option("id", "answer the request `ID`, if there are several") }
func reasonFlag() cli.Flag  { return option("reason", "record `TEXT` as the reason") }

func acceptEnvFlag() cli.Flag {
	return toggle("accept-env", "go on although variables that the script reads as it loads have changed")
}

func replyToRun(s *session) error {
	if len(s.args) == 0 || assignment.MatchString(s.args[0]) {
		return s.usage(`name the run first: an id, the start of one, or "last"`)
	}
	given, err := s.values()
	if err != nil {
		return err
	}
	before, err := findRun(s, s.args[0])
	if err != nil {
		return err
	}
	intent, err := given.intent(askedFor(before, s.flags.String("id")))
	if err != nil {
		return err
	}
	return directFound(s, before, runtime.Directions{Reply: intent.Context})
}

// askedFor returns the JSON Schema of the values that a run's question wants, or nil. With no id, that is its first ask.
func askedFor(run *plan.Result, id string) map[string]any {
	for _, w := range run.Waiting {
		if w.Ask != nil && (id == "" || id == w.ID || run.Run+"-"+id == w.ID) {
			fields, _ := tool.ParamsFromData(w.Ask.Returns) // The plan's check has passed them.
			return fields.Schema()
		}
	}
	return nil
}

// directRun is direct for a command whose one argument is the run.
func directRun(s *session, d runtime.Directions) error {
	name, err := s.runName()
	if err != nil {
		return err
	}
	return direct(s, name, d)
}

// direct gives a stored run its directions, and drives it unless another process does.
func direct(s *session, name string, d runtime.Directions) error {
	before, err := findRun(s, name)
	if err != nil {
		return err
	}
	return directFound(s, before, d)
}

// findRun is called once, since "last" must not come to mean another run halfway.
func findRun(s *session, name string) (*plan.Result, error) {
	if err := s.scripts.prepare(); err != nil {
		return nil, err
	}
	return s.runs().Result(name)
}

func directFound(s *session, before *plan.Result, d runtime.Directions) error {
	s.out.console.Resuming(before)
	d.Request, d.Reason, d.By = s.flags.String("id"), s.flags.String("reason"), cmp.Or(d.By, term.User())
	d.AcceptEnv = s.flags.Bool("accept-env")
	result, err := s.runs().carryOn(before, d)
	if err == nil && result != nil && (d.Reply != nil || d.Approve) && !hasNewYes(before, result) {
		s.out.console.Notice("The answer has come too late, and is not used.")
	}
	if result != nil || err != nil {
		return s.out.printOutcome(luaapi.Outcome{Result: result}, err)
	}
	s.out.console.Notice("Done; the process that owns run " + before.Run + " carries it on.")
	if !s.out.json {
		return nil
	}
	if result, err = s.runs().Result(before.Run); err != nil {
		return err
	}
	return s.out.printRun(result)
}

// hasNewYes reports whether a question has got a yes or a reply since before. One that is given
// is dropped if the question has expired, or lost a race, while nothing drove the run.
func hasNewYes(before, after *plan.Result) bool {
	return slices.ContainsFunc(after.Approvals, func(a plan.Approval) bool {
		return a.Approved && slices.ContainsFunc(before.Waiting, func(w plan.Wait) bool { return w.ID == a.ID })
	})
}

// handOver leaves the run to its owner or its server, if it has one, and follows a server's work.
func handOver(s *session, run string, d runtime.Directions) (_ *plan.Result, taken bool, err error) {
	if s.flags.Bool("yes") {
		d.YesBy = cmp.Or(d.By, "an unknown user")
	}
	var events bus.Bus
	s.role.attach(&events)
	s.following.Store(true)
	defer s.following.Store(false)
	return s.engine.HandOver(s.ctx, run, d, &events)
}

// resumeHere drives the run. There is no result if it has come to have an owner meanwhile.
func resumeHere(s *session, name string, d runtime.Directions) (*plan.Result, error) {
	run, err := s.engine.Resume(s.ctx, name, d)
	if run == nil {
		return nil, err
	}
	result, err := run.Wait(context.WithoutCancel(s.ctx))
	_ = s.finishRuns() // If stdout fails, so does printing the result.
	s.excuseAncestors(result)
	return result, err
}
