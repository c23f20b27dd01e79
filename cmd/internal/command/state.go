package command

import (
	"cmp"
	"errors"
	"path/filepath"
	"regexp"
	"strings"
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
		flags = " --state-dir " + shellWord(dir)
	}
	return dir, flags, err
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// shellWord quotes text so that it can be pasted into a shell.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
