package command

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"syscall"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

var logsCommand = command{
	name: "logs", args: "RUN [STEP]", usage: "show what a run's steps have printed and logged",
	examples: "nexus logs last\nnexus logs k3f9 upload --attempt 2\nnexus logs last --follow\nnexus logs last --llm\nnexus logs last --json    an entry a line",
	flags: commonFlags(
		option("attempt", "only attempt `N`"),
		option("item", "only item `N` of a step with each"),
		toggle("follow", "go on until the run has ended", "f"),
		toggle("llm", "add the requests to models, and their replies"),
		serverFlag()),
	role: inForeground(showLogs),
}

func showLogs(s *session) error {
	s.following.Store(true)
	query, err := readLogQuery(s.invocation)
	if err != nil {
		return err
	}
	result, err := s.runs().Result(s.args[0])
	if errors.Is(err, runtime.ErrNoRun) {
		return fmt.Errorf("%w%s", err, listing.LatestRuns(s.runs(), ""))
	} else if err != nil {
		return err
	}
	view := &logView{session: s, result: result, query: query, follow: s.flags.Bool("follow")}
	switch err := view.show(); {
	case errors.Is(err, errInterrupted):
		return exit(exitCancelled) // That is how following usually ends.
	case errors.Is(err, syscall.EPIPE):
		return nil // Its reader has had enough, as head has.
	default:
		return err
	}
}

func readLogQuery(in *invocation) (query plan.LogQuery, err error) {
	if len(in.args) == 2 {
		query.Step = in.args[1]
	}
	if len(in.args) != 1 && query.Step == "" {
		return query, in.usage(`it takes one run (an id, the start of one, or "last"), and perhaps one step`)
	}
	if query.Attempt, err = listing.ParseLogNumber(in.flags.String("attempt")); err != nil {
		return query, mistake{fmt.Errorf("--attempt: %w", err)}
	}
	if query.Item, err = listing.ParseLogNumber(in.flags.String("item")); err != nil {
		return query, mistake{fmt.Errorf("--item: %w", err)}
	}
	query.LLM = in.flags.Bool("llm")
	return query, nil
}

// logView writes a log to stdout, and all that is said about it to stderr.
type logView struct {
	*session
	result *plan.Result
	query  plan.LogQuery
	follow bool

	printer *term.LogPrinter
	status  plan.Status // Empty before the first page.
	found   bool
}

func (v *logView) show() error {
	v.printer = term.NewLogPrinter(v.Stdout, v.Getenv, v.result, v.query)
	err := listing.ReadLog(v.ctx, v.runs(), v.result.Run, v.query, v.follow, v.take)
	if err = cmp.Or(err, v.printer.Close()); err != nil {
		return err
	}
	if v.follow && !listing.Ended(v.result.Status) {
		if v.result, err = v.runs().Result(v.result.Run); err != nil {
			return err
		}
		v.out.remark(fmt.Sprintf("Run %s has ended: %s.", v.result.Run, v.result.Status))
	}
	if !v.found {
		if err := listing.CheckLogQuery(v.result, v.query, false); err != nil {
			return err
		}
	}
	for _, remark := range listing.LogRemarks(v.result, v.query, !v.found, "--llm") {
		if remark.Run != "" {
			remark.Text += ": " + v.out.nextCommand.Line("logs "+term.ShellWord(remark.Run))
		}
		v.out.remark(remark.Text)
	}
	return nil
}

func (v *logView) take(page plan.LogPage) error {
	before := v.status
	if v.status, v.found = page.Status, v.found || len(page.Entries) > 0; before == "" && !v.found && !page.More {
		if err := listing.CheckLogQuery(v.result, v.query, v.follow); err != nil {
			return err
		}
	}
	err := v.print(page)
	if v.follow && v.status == plan.Waiting && before != plan.Waiting {
		v.out.remark(fmt.Sprintf("Run %s is waiting. Ctrl-C stops following it, and leaves it as it is.", v.result.Run))
	}
	return err
}

func (v *logView) print(page plan.LogPage) error {
	if !v.out.json {
		return v.printer.Print(page)
	}
	var lines bytes.Buffer
	for _, e := range page.Entries {
		lines.WriteString(value.Text(e.Data()) + "\n")
	}
	_, err := lines.WriteTo(v.Stdout)
	return err
}
