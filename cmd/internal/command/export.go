package command

import (
	"fmt"

	"github.com/nexus/nexus/cmd/internal/export"
)

var exportCommand = command{
	name: "export", args: "RUN", usage: "print a run's plan as a Lua script",
	examples: "nexus export last > restart.lua    # a model's good plan becomes a rule",
	flags:    commonFlags(),
	role:     inForeground(exportRun),
}

func exportRun(s *session) error {
	name, err := s.runName()
	if err != nil {
		return err
	}
	exporter := export.New()
	result, err := s.engine.ResultWith(name, exporter.Secret)
	if err != nil {
		return err
	}
	defaults, err := s.engine.CommandDefaults(result.Run)
	if err != nil { // The plan is worth having even if the run's sources are damaged.
		s.out.console.Notice(fmt.Sprintf("the agent's shell and kill_after, if it had any, are left out: %v", err))
	}
	script, err := exporter.Script(result, defaults)
	if err != nil {
		return mistake{fmt.Errorf("run %s: %w", result.Run, err)}
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"run": result.Run, "script": script})
	}
	return s.out.printText(script)
}
