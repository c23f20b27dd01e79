package command

import (
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"slices"
	"strings"

	"github.com/nexus/nexus/cmd/internal/mcpserver"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

// output is all that a command writes: results to stdout, progress and errors to the console on
// stderr, and events to the file of --events.
type output struct {
	process        *Process
	json, quiet    bool
	console        *term.Console
	stdout, stderr io.Writer          // The process's, kept in step with the console.
	events         *eventFile         // It is nil without --events.
	nextCommand    term.Command       // How to write a command that finds this one's runs.
	stdoutPrinter  *term.Printer      // It is nil until printer is called.
	kept           *mcpserver.Outcome // Unless it is nil, it takes the JSON in the place of stdout.

	jsonLog *slog.Logger    // It is nil without --log-format json.
	printed [2]term.LineLog // With that, they take a script's stdout and stderr.
}

func newOutput(in *invocation, nextCommand term.Command) *output {
	o := &output{process: &in.Process, json: in.flags.Bool("json"), quiet: in.flags.Bool("quiet"), nextCommand: nextCommand}
	options := term.Options{
		In: in.Stdin, Out: in.Stderr, Getenv: in.Getenv, Quiet: o.quiet, Verbose: in.flags.Bool("verbose"), Command: nextCommand,
	}
	if !o.json {
		options.Answers = in.Stdout
	}
	if in.flags.String("log-format") == "json" {
		o.jsonLog = term.JSONLog(in.Stderr, slog.LevelDebug)
		options.Log, o.printed[0].Log, o.printed[1].Log = o.jsonLog, o.jsonLog.With("stream", "stdout"), o.jsonLog.With("stream", "stderr")
	}
	o.console = term.New(options)
	o.stdout, o.stderr = o.console.Writer(in.Stdout), o.console.Writer(in.Stderr)
	return o
}

// scriptStreams returns where a script's stdout and stderr go.
func (o *output) scriptStreams(stdoutIsData bool) (stdout, stderr io.Writer) {
	switch {
	case o.jsonLog != nil:
		return &o.printed[0], &o.printed[1]
	case stdoutIsData: // What the script prints must not spoil a result that a program reads.
		return o.stderr, o.stderr
	}
	return o.stdout, o.stderr
}

func (o *output) close() {
	o.printed[0].Close()
	o.printed[1].Close()
	o.console.Close()
}

// showProgress has the console draw the runs of a bus step by step.
func (o *output) showProgress(b *bus.Bus) {
	shown := slices.DeleteFunc(bus.Events(bus.Observe), func(name string) bool { return !o.console.Hears(name) })
	o.show(b, shown, o.console.Observe)
}

// show passes the named events to draw, and all events to the event file.
func (o *output) show(b *bus.Bus, names []string, draw func(*bus.Event)) {
	for _, name := range names {
		observe(b, name, draw)
	}
	if o.events != nil {
		observe(b, "*", func(e *bus.Event) {
			e.Resolve()
			o.events.write(e)
		})
	}
}

func (o *output) printJSON(v any) error {
	if o.kept != nil {
		o.kept.Data = v
		return nil
	}
	line, err := value.Encode(v)
	if err == nil {
		_, err = o.stdout.Write(append(line, '\n'))
	}
	return err
}

func (o *output) printText(text string) error {
	_, err := fmt.Fprintln(o.stdout, strings.TrimSuffix(text, "\n"))
	return err
}

// printer draws on stdout, once the console has written all that it holds.
func (o *output) printer() *term.Printer {
	if o.stdoutPrinter == nil {
		o.console.Close()
		o.stdoutPrinter = term.NewPrinter(o.process.Stdout, o.process.Getenv)
		o.stdoutPrinter.Command = o.nextCommand
	}
	return o.stdoutPrinter
}

// remark is a notice that --quiet leaves out.
func (o *output) remark(text string) {
	if !o.quiet {
		o.console.Notice(text)
	}
}

func (o *output) logger(level slog.Level) *slog.Logger {
	if o.jsonLog != nil {
		return term.JSONLog(o.stderr, level)
	}
	return slog.New(slog.NewTextHandler(o.stderr, &slog.HandlerOptions{Level: level}))
}

// plainLogger writes lines as they are, or in JSON as records of a level.
func (o *output) plainLogger(level slog.Level) *log.Logger {
	if o.jsonLog != nil {
		return slog.NewLogLogger(o.jsonLog.Handler(), level)
	}
	return log.New(o.stderr, "", 0)
}

// reportError shows an error unless that has been done, and returns its exit code.
func (o *output) reportError(err error) int {
	code, show := exitCode(err)
	if show {
		o.console.Error(err)
	}
	if show && o.json {
		_ = o.printJSON(errorData(err)) // The error has been shown.
	}
	return code
}

// errorData is what --json prints when there is no result.
func errorData(err error) map[string]any {
	data := map[string]any{"error": value.Printable(value.Shorten(err.Error()))}
	if failed, ok := errors.AsType[failedCheck](err); ok {
		data["problems"] = failed.problems
	}
	return data
}
