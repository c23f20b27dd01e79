package command

import (
	"context"
	"errors"
	"io"
	"strings"
	"syscall"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

var chatCommand = command{
	name: "chat", args: "SCRIPT [KEY=VALUE…]", usage: "hold a conversation: one run for each message",
	examples: `nexus chat assistant.lua
nexus chat assistant.lua env=staging --model ollama/qwen3
nexus chat assistant.lua --json < questions.txt`,
	flags:  scriptFlags(inputFlag(), yesFlag()),
	action: (*session).chat, traits: traits{startsRuns: true},
}

func (s *session) chat() error {
	read, editor := lineReader(s.Stdin), s.console.Editor()
	intent, err := s.openChat()
	if err != nil {
		return err
	}
	if editor != nil {
		read = editor.Read
		s.turn.enable()
		if !s.flags.Bool("quiet") {
			s.console.Notice("Each message is a run. Ctrl-C cancels one, and Ctrl-D leaves.")
		}
	}
	var worst exit
	for {
		message, err := read(s.ctx)
		switch intent.Goal = value.Printable(strings.TrimSpace(message)); {
		case s.ctx.Err() != nil:
			return exit(exitCancelled)
		case errors.Is(err, io.EOF):
			return worst
		case err != nil:
			return err
		case intent.Goal == "":
			continue
		}
		script, release := s.scriptForTurn()
		err = s.takeTurn(script, intent)
		if _, asked := errors.AsType[luaapi.Exit](err); asked || errors.Is(err, syscall.EPIPE) {
			release()
			return err
		}
		if code := exit(s.explain(err)); editor == nil { // A person has seen each turn end.
			worst = max(worst, code)
		}
		s.publishTurn(script)
		release()
	}
}

// openChat loads the script, and returns what the intents of all turns have in common.
func (s *session) openChat() (intent plan.Intent, err error) {
	if s.flags.String("input") == "-" {
		return intent, mistake{errors.New("--input -: a chat's messages come from stdin, so name a file")}
	}
	if intent, err = s.intent(); err != nil {
		return intent, err
	} else if intent.Goal != "" {
		return intent, s.usage("it takes no goal, as each message is one")
	}
	s.Stdin = strings.NewReader("") // The script's io.read must not take the messages.
	if err := s.watch(); err != nil {
		return intent, err
	}
	script, release := s.watcher.Acquire()
	defer release()
	if !script.HasMain() && !script.Plans() {
		err = mistake{errors.New("the script has no steps, planners or nexus.main, so nothing takes the messages")}
	}
	return intent, err
}

// takeTurn answers a message, and adds both to the history. Its error is that of a command.
func (s *session) takeTurn(script *luaapi.Script, intent plan.Intent) error {
	ctx, end := s.turn.begin(s.ctx)
	defer end()
	intent.History = s.history.messages()
	outcome, err := s.pursue(ctx, script, intent)
	s.engine.Wait()
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	s.history.add(intent.Goal, recollect(outcome, err))
	if err == nil && outcome.Result == nil && outcome.Value == nil && s.flags.Bool("json") {
		outcome.Value = value.Null // Each message has its line.
	}
	return s.printOutcome(outcome, err)
}

// publishTurn shows the history to the script, which may replace it.
func (s *session) publishTurn(script *luaapi.Script) {
	ctx, end := s.turn.begin(s.ctx)
	defer end()
	s.history.publish(ctx, script.Generation)
	s.engine.Wait()
}
