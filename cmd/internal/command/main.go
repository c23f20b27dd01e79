// Package command is the command line of nexus.
package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Process is all that the commands take from their surroundings.
type Process struct {
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	Signals        <-chan os.Signal // Each asks the command to stop.
	Cluster        Cluster          // Nil on one machine.
}

func (p *Process) program() string {
	if p.Cluster != nil {
		return "nexus-temporal"
	}
	return "nexus"
}

// withProgramName puts the name of this program into a text that was written for nexus.
func (p *Process) withProgramName(help string) string {
	return strings.ReplaceAll(help, "nexus ", p.program()+" ")
}

// OS returns the real process.
func OS() Process {
	paceCollector()
	tool.CollectOrphans()
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // As it is under nohup.
		signal.Notify(signals, syscall.SIGHUP)
	}
	// A reader that goes away, as head does, must not end a run halfway.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return Process{os.Args, os.Stdin, os.Stdout, os.Stderr, os.Getenv, signals, nil}
}

// Main runs a command and returns its exit code.
func Main(p Process) (code int) {
	app := newApp(p, &code)
	args, err := flagsFirst(app, p.Args)
	if err == nil {
		err = app.Run(args)
	}
	if err != nil {
		if message := value.Shorten(err.Error()); slices.Contains(args, "--log-format=json") {
			term.JSONLog(p.Stderr, slog.LevelError).Error(message)
		} else {
			_, _ = fmt.Fprintf(p.Stderr, "nexus: %s\n", message)
		}
		if slices.Contains(p.Args, "--json") {
			_, _ = fmt.Fprintln(p.Stdout, value.Text(errorData(err)))
		}
		return exitMistake
	}
	return code
}

// command is one of nexus's verbs.
type command struct {
	name, args, usage string
	examples          string
	flags             []cli.Flag
	role              func(*session) role
	startsRuns        bool // Its script may start runs.
}

var commands = []command{
	runCommand, chatCommand, serveCommand, mcpCommand, planCommand, checkCommand, testCommand, listCommand,
	runsCommand, showCommand, logsCommand, approveCommand, replyCommand, rejectCommand, cancelCommand, resumeCommand, rollbackCommand,
	triggerCommand, tokenCommand, signalCommand, signalsCommand, locksCommand, storeCommand, exportCommand, pruneCommand, backupCommand, initCommand, docsCommand, completionCommand,
}

func newApp(p Process, code *int) *cli.App {
	app := &cli.App{
		Name: p.program(), Usage: "plan a goal, get approval, run it, and roll back when it must", Version: version(),
		UsageText: p.withProgramName("nexus COMMAND [ARGUMENTS] [FLAGS]"),
		Description: p.withProgramName(strings.Join([]string{
			"nexus run deploy.lua ship env=staging    plan the goal \"ship\" and run it",
			"nexus plan deploy.lua ship --explain     show the plan, and why",
			"nexus help run                           more on one command",
		}, "\n")),
		Reader: p.Stdin, Writer: p.Stdout, ErrWriter: p.Stderr,
		CustomAppHelpTemplate:     examplesHeading(cli.AppHelpTemplate),
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {},
		OnUsageError:              usageError,
		Action: func(c *cli.Context) error {
			*code, c.App.Writer = exitMistake, p.Stderr
			return cli.ShowAppHelp(c)
		},
	}
	verbs, everywhere := commands, []cli.Flag(nil)
	if p.Cluster != nil {
		verbs, everywhere = append([]command{workerCommand}, commands...), []cli.Flag{taskQueueFlag()}
	}
	for _, verb := range verbs {
		app.Commands = append(app.Commands, &cli.Command{
			Name: verb.name, Usage: verb.usage, UsageText: strings.Join(strings.Fields(p.program()+" "+verb.name+" "+verb.args+" [FLAGS]"), " "),
			Description: p.withProgramName(verb.examples), Flags: slices.Concat(verb.flags, everywhere), HideHelpCommand: true, OnUsageError: usageError,
			CustomHelpTemplate: examplesHeading(cli.CommandHelpTemplate),
			Action: func(c *cli.Context) error {
				s, err := newSession(&invocation{Process: p, flags: c, args: c.Args().Slice()}, verb)
				if err == nil {
					*code = s.execute()
				}
				return err
			},
		})
	}
	return app
}

func examplesHeading(template string) string {
	return strings.Replace(template, "DESCRIPTION:", "EXAMPLES:", 1)
}

func usageError(_ *cli.Context, err error, _ bool) error {
	return errors.New(strings.NewReplacer("flag -", "flag --", "for -", "for --").Replace(err.Error()))
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(strings.Trim(info.Main.Version, "()"), "devel")
	}
	return "devel"
}
