package command

import (
	"fmt"

	"github.com/nexus/nexus/runtime/value"
)

var backupCommand = command{
	name: "backup", args: "FILE", usage: "copy all runs, logs and stores into a new .tar.gz file, even while they are in use",
	examples: "nexus backup state.tar.gz\nmkdir -m 700 restored && tar -xzf state.tar.gz -C restored    # a state folder again",
	flags:    commonFlags(),
	role:     inForeground(backUp),
}

func backUp(s *session) error {
	if len(s.args) != 1 || s.args[0] == "" || s.args[0] == "-" {
		return s.usage("name one file")
	}
	runs, err := s.engine.Backup(s.ctx, s.args[0])
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"file": value.Printable(s.args[0]), "runs": runs})
	}
	return s.out.printText(fmt.Sprintf("Runs backed up: %d.", runs))
}
