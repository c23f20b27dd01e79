package command

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/nexus/nexus/runtime/value"
)

var checkCommand = command{
	name: "check", args: "SCRIPT", usage: "report every mistake that can be found without a goal",
	examples: "nexus check deploy.lua\nnexus check deploy.lua --config prod.toml\nnexus check deploy.lua --json    each problem with its file and line",
	flags:    scriptFlags(),
	role:     inForeground(checkScript),
}

// failedCheck is the error of a script that does not load, with the problems that --json lists.
type failedCheck struct {
	error
	problems []any
}

func (f failedCheck) Unwrap() error { return f.error }

func checkScript(s *session) error {
	var mistakes, warnings []any
	if s.out.json {
		s.scripts.found = func(file string, line int, message string, warning bool) {
			list, severity := &mistakes, "error"
			if warning {
				list, severity = &warnings, "warning"
			}
			problem := problemData(severity, shortPaths([]string{file}), line, message)
			if !slices.ContainsFunc(*list, func(other any) bool { return reflect.DeepEqual(other, problem) }) { // Scripts may share a file.
				*list = append(*list, problem)
			}
		}
	}
	script, err := loadWithoutGoal(s)
	if err != nil && len(s.args) == 1 && s.ctx.Err() == nil {
		if mistakes == nil { // It has not come to loading.
			mistakes = []any{problemData("error", filepath.Clean(s.args[0]), 0, err.Error())}
		}
		return failedCheck{err, append(mistakes, warnings...)}
	} else if err != nil {
		return err
	}
	for _, hazard := range script.Hazards() {
		script.Log(s.ctx, "warn", hazard)
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"ok": true, "problems": append([]any{}, warnings...)})
	}
	return s.out.printText(fmt.Sprintf("%s: ok", s.args[0]))
}

func problemData(severity, file string, line int, message string) any {
	data := map[string]any{"severity": severity, "file": value.Printable(file), "message": value.Printable(value.Shorten(message))}
	if line > 0 {
		data["line"] = float64(line)
	}
	return data
}
