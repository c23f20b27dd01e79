package tool

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Shell returns the argument list that runs a script, stopping at its first failure.
func Shell(script string) []string { return []string{"sh", "-ec", script} }

// posixShells take a script after -c, and stop at its first failure with -e.
var posixShells = []string{"sh", "ash", "dash", "bash", "ksh", "lksh", "mksh", "oksh", "pdksh", "posh", "yash", "zsh"}

// shellName returns which of the posixShells a program is, or "". Its name may have a version, as
// ksh93 has, or be that of a restricted or static build.
func shellName(program string) string {
	name := strings.TrimSuffix(program, "-static")
	if i := strings.IndexAny(name, "0123456789"); i >= 0 {
		name = strings.TrimRight(name[:i], "-_")
	}
	if name != "rsh" { // That one is the remote shell.
		name = strings.TrimPrefix(name, "r")
	}
	if !slices.Contains(posixShells, name) {
		return ""
	}
	return name
}

// SetScript has the command run a script: with the program that its #! line names, or else with
// the shell, which is "sh" if empty. A shell stops at the first failure. If the shell is "bash", and
// no #! line names another, a failure anywhere in a pipeline counts too.
func (c *Command) SetScript(script, shell string) {
	script = strings.TrimPrefix(script, "\uFEFF") // It may have been read from a file.
	c.script, c.fileText = script, ""
	argv := interpreter(script)
	if argv == nil && (shell == "" || shell == "sh") {
		c.Argv = Shell(script)
		return
	} else if argv == nil {
		argv = []string{shell}
	}
	name := shellName(programName(argv))
	if name == "" {
		c.Argv, c.fileText = argv, unindent(script)
		return
	}
	// A last - or -- would make a file's name of the options that follow.
	argv = slices.DeleteFunc(argv, func(arg string) bool { return arg == "-" || arg == "--" })
	if name == "bash" && shell == "bash" {
		argv = append(argv, "-o", "pipefail")
	}
	c.Argv = append(argv, "-ec", script)
}

// Script returns what SetScript was given, or "".
func (c *Command) Script() string { return c.script }

// interpreter returns the words of the script's #! line, or nil. The line may be indented.
func interpreter(script string) []string {
	line, _, _ := strings.Cut(strings.TrimSpace(script), "\n")
	line, found := strings.CutPrefix(line, "#!")
	words := strings.Fields(line)
	switch {
	case !found || len(words) == 0:
		return nil
	case len(words) > 2 && filepath.Base(words[0]) == "env" && words[1] == "-S":
		return []string{words[0], strings.Join(words[1:], " ")} // It splits them itself, and knows quotes.
	}
	return words
}

// programName returns the name of the program that a #! line ends up running.
func programName(argv []string) string {
	words := strings.Fields(strings.Join(argv, " "))
	for i, word := range words {
		name := filepath.Base(word)
		isOption := i > 0 && (strings.HasPrefix(word, "-") || strings.Contains(word, "=") || words[i-1] == "-u")
		if name != "env" && name != "busybox" && !isOption {
			return name
		}
	}
	return ""
}

// unindent moves a script to the left as far as its #! line is indented, which Python needs.
func unindent(script string) string {
	before, _, _ := strings.Cut(script, "#!")
	indent := before[strings.LastIndexByte(before, '\n')+1:]
	return strings.ReplaceAll(script[len(before):], "\n"+indent, "\n")
}

// writeScript puts a script in a folder of its own, since an interpreter may look for modules beside it.
// That is in parent, or else in the system's temporary folder.
func writeScript(parent, text string) (file string, remove func(), err error) {
	if parent != "" && os.MkdirAll(parent, 0o700) != nil {
		parent = "" // A worker can do without its state folder.
	}
	dir, err := os.MkdirTemp(parent, ".nexus-script-")
	if err == nil {
		dir, err = filepath.Abs(dir) // The command may run in another folder.
	}
	if err != nil {
		return "", nil, err
	}
	file, remove = filepath.Join(dir, "script"), func() { _ = os.RemoveAll(dir) }
	if err = os.WriteFile(file, []byte(text), 0o600); err != nil {
		remove()
	}
	return file, remove, err
}
