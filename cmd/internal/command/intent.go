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

// request is what a command line asks for. What the values of its file mean depends on what takes them.
type request struct {
	plan.Intent                   // From the arguments.
	file        *luaapi.InputFile // Nil without --input.
}

// request reads --input and the arguments after the script.
func (in *invocation) request() (r request, err error) {
	if in.given != nil {
		return request{Intent: *in.given}, nil
	}
	if r.Intent, err = parseIntent(in.args[min(1, len(in.args)):]); err == nil {
		r.file, err = in.readInput(in.flags.String("input"))
	}
	if err != nil {
		return r, mistake{err}
	}
	return r, nil
}

// intent lays the arguments over the file's values. Those are read by the JSON Schema of what takes them, which may be nil.
func (r request) intent(schema map[string]any) (plan.Intent, error) {
	if r.file == nil {
		return r.Intent, nil
	}
	values, err := r.file.Values(schema)
	if err != nil {
		return r.Intent, mistake{err}
	}
	intent := r.Intent
	intent.Context = make(map[string]any, len(values)+len(r.Context))
	maps.Copy(intent.Context, values)
	maps.Copy(intent.Context, r.Context)
	return intent, nil
}

func (r request) intentFor(script *luaapi.Script) (plan.Intent, error) {
	if r.file == nil || script.Inputs == nil {
		return r.intent(nil)
	}
	return r.intent(script.Inputs.Schema())
}

// intentOnServer is intentFor a script that the server has.
func (r request) intentOnServer(s *session, script string) (plan.Intent, error) {
	if r.file == nil {
		return r.Intent, nil
	}
	schema, err := s.server.Inputs(s.ctx, script)
	if err != nil {
		return r.Intent, err
	}
	return r.intent(schema)
}

// followIntent reads the request, and returns a function that gives a script its intent as it is by then.
func (in *invocation) followIntent() (current func(*luaapi.Script) (plan.Intent, error), err error) {
	first, err := in.request()
	if in.watchedInput() == "" {
		return first.intentFor, err
	}
	return func(script *luaapi.Script) (plan.Intent, error) {
		latest, err := in.request()
		if err != nil {
			return latest.Intent, err
		}
		return latest.intentFor(script)
	}, err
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
func (in *invocation) values() (request, error) {
	for _, arg := range in.args[1:] {
		if !assignment.MatchString(arg) {
			return request{}, in.usage(fmt.Sprintf("%q is neither KEY=VALUE nor KEY:=JSON", arg))
		}
	}
	return in.request()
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

func (in *invocation) readInput(path string) (*luaapi.InputFile, error) {
	switch path {
	case "":
		return nil, nil
	case "-":
		return luaapi.ReadInputFile("stdin", in.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("--input: %w", err)
	}
	defer func() { _ = file.Close() }()
	return luaapi.ReadInputFile(path, file)
}
