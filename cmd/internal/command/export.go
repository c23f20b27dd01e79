package command

import (
	"fmt"
	"os"

	"github.com/nexus/nexus/cmd/internal/export"
	"github.com/nexus/nexus/runtime/secret"
)

var exportCommand = command{
	name: "export", args: "RUN", usage: "print a run's plan as a Lua script, or the run as a test",
	examples: `nexus export last > restart.lua                # a model's good plan becomes a rule
nexus export last --test > incident_test.lua   # a run that went wrong becomes a test`,
	flags: commonFlags(toggle("test", "print a test that replays the run")),
	role:  inForeground(exportRun),
}

func exportRun(s *session) error {
	name, err := s.runName()
	if err != nil {
		return err
	}
	if s.flags.Bool("test") {
		return exportTest(s, name)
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

func exportTest(s *session, name string) error {
	var secrets secret.Set
	recording, err := s.engine.Recording(name, &secrets)
	if err != nil {
		return err
	}
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	test, err := export.NewTest(recording, &secrets, here)
	if err != nil {
		return mistake{fmt.Errorf("run %s: %w", recording.Result.Run, err)}
	}
	for _, note := range test.Notes {
		s.out.console.Notice(note)
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"run": recording.Result.Run, "test": test.Text, "notes": append([]string{}, test.Notes...)})
	}
	return s.out.printText(test.Text)
}
