package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/runtime/spell"
)

func toggle(name, usage string, aliases ...string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, Aliases: aliases, DisableDefaultText: true}
}

func option(name, usage string) cli.Flag { return &cli.StringFlag{Name: name, Usage: usage} }

// commonFlags are taken by every command.
func commonFlags(more ...cli.Flag) []cli.Flag {
	return append(more,
		option("state-dir", "keep runs in `DIR` (also NEXUS_STATE_DIR; $XDG_STATE_HOME/nexus)"),
		toggle("json", "print the result as one line of JSON"),
		toggle("quiet", "show no progress", "q"),
		toggle("verbose", "show all of the steps' output", "v"))
}

// scriptFlags are taken by every command that is given a script.
func scriptFlags(more ...cli.Flag) []cli.Flag {
	return drivingFlags(append(more,
		&cli.StringSliceFlag{Name: "planner", Usage: "load one more planner from `FILE`"},
		option("model", "use the model `PROVIDER/NAME` for every role (also NEXUS_MODEL)"),
		option("config", "read `FILE` instead of the nexus.toml beside the script"))...)
}

// drivingFlags are taken by every command that runs Lua.
func drivingFlags(more ...cli.Flag) []cli.Flag {
	return commonFlags(append(more,
		option("max-memory", "fail running Lua when the process's memory passes `SIZE` (2GiB)"),
		option("events", "write every event to `FILE` as a line of JSON (-: stderr)"))...)
}

func inputFlag() cli.Flag {
	return option("input", "read the context from `FILE`: JSON, TOML or YAML (-: JSON on stdin)")
}

func valuesFlag() cli.Flag {
	return option("input", "read the values from `FILE`: JSON, TOML or YAML (-: JSON on stdin)")
}

func yesFlag() cli.Flag { return toggle("yes", "approve every request", "y") }

func detachFlag() cli.Flag {
	return toggle("detach", "exit with 3 once the run only waits for a time, a signal or a lock")
}

// flagsFirst moves the flags to just after the command, since urfave/cli stops reading them at the
// first argument.
func flagsFirst(app *cli.App, args []string) ([]string, error) {
	var flags, words []string
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		arg := rest[0]
		if arg == "--" {
			words = append(words, rest[1:]...)
			break
		}
		if len(arg) < 2 || arg[0] != '-' {
			words = append(words, arg)
			continue
		}
		if flag, given, joined := strings.Cut(arg, "="); takesValue(app, strings.TrimLeft(flag, "-")) {
			if !joined && len(rest) > 1 && !strings.HasPrefix(rest[1], "--") {
				given, rest = rest[1], rest[1:]
			}
			if given == "" { // An unset variable in --config "$FILE" must not fall back on nexus.toml.
				return nil, fmt.Errorf("%s needs a value", flag)
			}
			arg = flag + "=" + given
		}
		flags = append(flags, arg)
	}
	if len(words) > 0 && words[0] == "help" {
		flags, words = []string{"--help"}, words[1:]
	}
	if len(words) == 0 {
		return slices.Concat(args[:1], flags), checkFlags(app.Name, []cli.Flag{cli.VersionFlag}, flags)
	}
	verb := app.Command(words[0])
	if verb == nil {
		return nil, unknownCommand(app, words[0])
	}
	if slices.Contains(flags, "--help") || slices.Contains(flags, "-h") {
		return []string{args[0], "help", verb.Name}, nil
	}
	return slices.Concat(args[:1], words[:1], flags, []string{"--"}, words[1:]), checkFlags(app.Name+" "+verb.Name, verb.Flags, flags)
}

func takesValue(app *cli.App, name string) bool {
	return slices.ContainsFunc(app.Commands, func(c *cli.Command) bool {
		return slices.ContainsFunc(c.Flags, func(f cli.Flag) bool {
			switch f := f.(type) { // Names would run a regular expression on each.
			case *cli.StringFlag:
				return f.Name == name
			case *cli.StringSliceFlag:
				return f.Name == name
			}
			return false
		})
	})
}

func checkFlags(command string, known []cli.Flag, given []string) error {
	var names []string
	for _, f := range append(slices.Clip(known), cli.HelpFlag) {
		for _, name := range f.Names() {
			names = append(names, "--"+name)
		}
	}
	for _, arg := range given {
		flag, _, _ := strings.Cut(arg, "=")
		name := "--" + strings.TrimLeft(flag, "-")
		if slices.Contains(names, name) {
			continue
		}
		return fmt.Errorf("unknown flag %s%s; see %s --help", flag, flagHint(name, names), command)
	}
	return nil
}

func flagHint(name string, known []string) string {
	long := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return len(name) == len("--y") })
	switch hint := spell.Hint(name, slices.Values(long)); {
	case name == "--dry-run":
		return " (nexus plan shows what would run)"
	case name == "--port" && slices.Contains(known, "--listen"):
		return ` (did you mean "--listen"?)`
	case hint == "" && slices.Contains(known, "--input"):
		return " (an input is written KEY=VALUE, with no dashes)"
	default:
		return hint
	}
}

// synonyms leads from what other tools call a command to its name.
var synonyms = map[string]string{
	"status": "runs", "history": "runs", "ps": "runs", "log": "logs", "tail": "logs",
	"retry": "resume", "stop": "cancel", "undo": "rollback", "unlock": "locks", "validate": "check", "lint": "check",
	"man": "docs", "manual": "docs",
}

func unknownCommand(app *cli.App, word string) error {
	if strings.HasSuffix(word, ".lua") {
		return fmt.Errorf("unknown command %q (did you mean \"%s run %s\"?)", word, app.Name, word)
	}
	if meant, ok := synonyms[word]; ok {
		return fmt.Errorf("unknown command %q (did you mean %q?); see %s --help", word, meant, app.Name)
	}
	var names []string
	for _, c := range app.Commands {
		names = append(names, c.Name)
	}
	return fmt.Errorf("unknown command %q%s; see %s --help", word, spell.Hint(word, slices.Values(names)), app.Name)
}
