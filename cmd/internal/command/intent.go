package command

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// assignment matches the start of KEY=VALUE and KEY:=JSON. A key has no ASCII but letters, digits, _ and -.
var assignment = regexp.MustCompile(`^((?:[\w-]|[^\x00-\x7f])+)(:?)=`)

// nearAssignment matches the slips "env = prod" and "db.host=x", which must not pass for a goal.
var nearAssignment = regexp.MustCompile(`^[\w.-]*:?=`)

// intent reads the goal and the context from --input and the arguments after the script.
func (in *invocation) intent() (plan.Intent, error) {
	if in.given != nil {
		return *in.given, nil
	}
	intent, err := parseIntent(in.args[min(1, len(in.args)):])
	if err != nil {
		return intent, mistake{err}
	}
	fromFile, err := in.readInput(in.flags.String("input"))
	if err != nil {
		return intent, mistake{err}
	}
	if fromFile != nil {
		maps.Copy(fromFile, intent.Context)
		intent.Context = fromFile
	}
	return intent, nil
}

// followIntent reads the intent, and returns a function that gives it as it is by then.
func (in *invocation) followIntent() (current func() (plan.Intent, error), err error) {
	intent, err := in.intent()
	if in.watchedInput() != "" {
		return in.intent, err
	}
	return func() (plan.Intent, error) { return intent, nil }, err
}

// watchedInput returns the absolute path of --input under --watch, or "" if it cannot be read again, as a pipe cannot.
func (in *invocation) watchedInput() string {
	path := in.flags.String("input")
	if !in.flags.Bool("watch") || path == "-" || strings.HasPrefix(path, "/dev/") {
		return ""
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	path, _ = filepath.Abs(path) // Without a working folder, the script does not load.
	return path
}

// values reads --input and the arguments after the first, for a command that takes no goal.
func (in *invocation) values() (map[string]any, error) {
	for _, arg := range in.args[1:] {
		if !assignment.MatchString(arg) {
			return nil, in.usage(fmt.Sprintf("%q is neither KEY=VALUE nor KEY:=JSON", arg))
		}
	}
	intent, err := in.intent()
	return intent.Context, err
}

func parseIntent(args []string) (plan.Intent, error) {
	intent := plan.Intent{Context: map[string]any{}}
	var goal []string
	for _, arg := range args {
		match := assignment.FindStringSubmatch(arg)
		if match == nil && nearAssignment.MatchString(arg) {
			return intent, fmt.Errorf("%q is not KEY=VALUE, which has no spaces or dots around its key; if it is part of the goal, put the whole goal in quotes", arg)
		} else if match == nil {
			goal = append(goal, arg)
			continue
		}
		key, text := match[1], arg[len(match[0]):]
		if _, repeated := intent.Context[key]; repeated {
			return intent, fmt.Errorf("%s is given twice; for a list, write %s:='[\"a\", \"b\"]'", key, key)
		}
		if intent.Context[key] = text; match[2] != "" {
			var err error
			if intent.Context[key], err = value.Decode([]byte(text)); err != nil {
				return intent, fmt.Errorf("%s:= takes JSON, and %s= a string: %w", key, key, err)
			}
		}
	}
	intent.Goal = strings.Join(goal, " ")
	return intent, nil
}

func (in *invocation) readInput(path string) (map[string]any, error) {
	switch path {
	case "":
		return nil, nil
	case "-":
		return luaapi.ReadContext("stdin", in.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("--input: %w", err)
	}
	defer func() { _ = file.Close() }()
	return luaapi.ReadContext(path, file)
}
