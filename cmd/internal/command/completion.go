package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/people"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime"
)

// completers are the shells' scripts. Each passes the words so far to "completion words", and falls
// back on file names if that offers nothing.
var completers = map[string]string{
	"bash": `_nexus() { COMPREPLY=($(nexus completion words -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)); }
complete -o default -F _nexus nexus`,
	"zsh": `_nexus() {
  local -a found=(${(f)"$(nexus completion words -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _nexus nexus`,
	"fish": `complete -c nexus -a '(nexus completion words -- (commandline -opc)[2..] (commandline -ct | string collect -a) 2>/dev/null)'`,
}

var completionCommand = command{
	name: "completion", args: "bash|zsh|fish", usage: "print the script that completes nexus's commands in a shell",
	examples: "source <(nexus completion bash)    # in ~/.bashrc; likewise for zsh\nnexus completion fish | source",
	flags:    commonFlags(),
	role:     inForeground(complete),
}

func complete(s *session) error {
	if len(s.args) > 1 && s.args[0] == "words" {
		typed := s.args[1:]
		for _, word := range candidates(s, typed[:len(typed)-1], typed[len(typed)-1]) {
			if strings.HasPrefix(word, typed[len(typed)-1]) {
				_, _ = fmt.Fprintln(s.out.stdout, word) // A shell has no use for the error.
			}
		}
		return nil
	}
	if len(s.args) != 1 || completers[s.args[0]] == "" {
		return s.usage("name a shell")
	}
	return s.out.printText(strings.ReplaceAll(completers[s.args[0]], "nexus", s.program()))
}

// candidates returns the words that could follow those before.
func candidates(s *session, before []string, start string) (words []string) {
	app := s.flags.App
	if len(before) == 0 || before[0] == "help" {
		for _, c := range app.Commands {
			words = append(words, c.Name)
		}
		return words
	}
	verb := app.Command(before[0])
	switch last := before[len(before)-1]; {
	case verb == nil:
	case strings.HasPrefix(start, "-"):
		for _, f := range append(slices.Clip(verb.Flags), cli.HelpFlag) {
			words = append(words, "--"+f.Names()[0])
		}
	case last == "--status":
		return listing.Statuses()
	case last == "--format":
		return []string{"text", "mermaid"}
	case last == "--role":
		return []string{people.Run, people.Approve, people.Admin}
	case last == "--run":
		return runNames(s)
	case strings.HasPrefix(last, "-") && takesValue(app, strings.TrimLeft(last, "-")):
	case verb.Name == "completion":
		return []string{"bash", "zsh", "fish"}
	case verb.Name == docsCommand.name:
		return manualPages()
	case verb.Name == storeCommand.name:
		return storeWords(s, before[1:])
	case verb.Name == tokenCommand.name:
		return tokenWords(s, before[1:])
	case verb.Name == locksCommand.name:
		return lockWords(s, before[1:])
	case verb.Name == logsCommand.name:
		return logWords(s, before[1:])
	case verb.Name == signalCommand.name:
		return signalNames(s, slices.Contains(before, "--drop"))
	case strings.Contains(verb.UsageText, " RUN "):
		return runNames(s)
	}
	return words
}

func runNames(s *session) (names []string) {
	runs, _, _ := s.engine.List(runtime.Filter{Limit: listedForPeople})
	for _, run := range runs {
		names = append(names, run.Run)
	}
	return append(names, "last")
}

// signalNames returns the names that are awaited or, to drop one, those that are kept. It leaves out
// any that would need quotes, since the shells' scripts insert a word as it is.
func signalNames(s *session, toDrop bool) (names []string) {
	kept, waiters, _ := s.engine.Signals(s.ctx)
	if toDrop {
		for _, signal := range kept {
			names = append(names, signal.Name)
		}
	} else {
		for _, w := range waiters {
			names = append(names, w.Name)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return term.ShellWord(name) != name })
}

// logWords returns the runs or, after one, its steps that need no quotes.
func logWords(s *session, before []string) (words []string) {
	var args []string
	for i, word := range before {
		isValue := i > 0 && strings.HasPrefix(before[i-1], "-") && takesValue(s.flags.App, strings.TrimLeft(before[i-1], "-"))
		if !isValue && !strings.HasPrefix(word, "-") {
			args = append(args, word)
		}
	}
	if len(args) == 0 {
		return runNames(s)
	}
	if result, err := s.engine.Result(args[0]); err == nil && len(args) == 1 { // A shell has no use for the error.
		for _, step := range result.Steps {
			words = append(words, step.ID)
		}
	}
	return slices.DeleteFunc(words, func(id string) bool { return term.ShellWord(id) != id })
}
