package command

import (
	"cmp"
	"errors"
	"path/filepath"

	"github.com/nexus/nexus/cmd/internal/term"
)

// stateDir returns the state folder, and the flag that another command would need to find it.
func stateDir(flag string, getenv func(string) string) (dir, flags string, err error) {
	var usual string
	if base := getenv("XDG_STATE_HOME"); filepath.IsAbs(base) { // The specification has any other ignored.
		usual = filepath.Join(base, "nexus")
	} else if home := getenv("HOME"); home != "" {
		usual = filepath.Join(home, ".local", "state", "nexus")
	}
	if dir = cmp.Or(flag, getenv("NEXUS_STATE_DIR"), usual); dir == "" {
		return "", "", errors.New("there is nowhere to keep runs, as HOME is not set; give --state-dir or NEXUS_STATE_DIR")
	}
	if dir, err = filepath.Abs(dir); dir != usual || flag != "" {
		flags = " --state-dir " + term.ShellWord(dir)
	}
	return dir, flags, err
}
