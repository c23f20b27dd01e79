package command

import (
	"context"
	"errors"
	"io"
	"strings"
	"syscall"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

var chatCommand = command{
	name: "chat", args: "SCRIPT [KEY=VALUE…]", usage: "hold a conversation: one run for each message",
	examples: `nexus chat assistant.lua
nexus chat assistant.lua env=staging --model ollama/qwen3
nexus chat assistant.lua --json < questions.txt`,
	flags: scriptFlags(inputFlag(), yesFlag()),
	role:  newChat, startsRuns: true,
}

// chat is the role that reads messages, and answers each with a run that knows the earlier ones.
type chat struct {
	foreground
	watcher *luaapi.Watcher
	history history
	record  record
	turn    turn
}

func newChat(s *session) role {
	c := &chat{}
	c.foreground = foreground{s, c.converse}
	return c
}

func (c *chat) attach(b *bus.Bus) {
	c.foreground.attach(b)
	observe(b, bus.MemoryCompacted, c.history.replace)
	c.record.attach(b)
}

func (c *chat) adjustScript(options *luaapi.Options) {
	c.foreground.adjustScript(options)
	options.Stdin = strings.NewReader("") // The script's io.read must not take the messages.
}

func (c *chat) converse() error {
	read, editor := lineReader(c.Stdin), c.out.console.Editor()
	given, err := c.open()
	if err != nil {
		return err
	}
	if editor != nil {
		read = editor.Read
		c.turn.setInteractive()
		c.out.remark("Each message is a run. Ctrl-C cancels one, and Ctrl-D leaves.")
	}
	var worst exit
	for {
		message, err := read(c.ctx)
		switch given.Goal = value.Printable(strings.TrimSpace(message)); {
		case c.ctx.Err() != nil:
			return exit(exitCancelled)
		case errors.Is(err, io.EOF):
			return worst
		case err != nil:
			return err
		case given.Goal == "":
			continue
		}
		script, release := c.scriptForTurn()
		err = c.takeTurn(script, given)
		if _, asked := errors.AsType[luaapi.Exit](err); asked || errors.Is(err, syscall.EPIPE) {
			release()
			return err
		}
		if code := exit(c.out.reportError(err)); editor == nil { // At a terminal, a person has seen how each turn ended.
			worst = max(worst, code)
		}
		c.publishTurn(script)
		release()
	}
}

// open loads the script, and returns what the intents of all turns have in common.
func (c *chat) open() (given request, err error) {
	if c.flags.String("input") == "-" {
		return given, mistake{errors.New("--input -: a chat's messages come from stdin, so name a file")}
	}
	if given, err = c.request(); err != nil {
		return given, err
	} else if given.Goal != "" {
		return given, c.usage("it takes no goal, as each message is one")
	}
	if c.watcher, err = c.scripts.watch(); err != nil {
		return given, err
	}
	script, release := c.watcher.Acquire()
	defer release()
	if !script.HasMain() && !script.Plans() {
		return given, mistake{errors.New("the script has no steps, planners or nexus.main, so nothing takes the messages")}
	}
	_, err = given.intentFor(script) // What is wrong with the file is said before the first message.
	return given, err
}

// scriptForTurn returns the script that the next turn runs on, having said what became of any
// saves. To say so sooner would upset the line that is being typed.
func (c *chat) scriptForTurn() (_ *luaapi.Script, release func()) {
	select {
	case change, watching := <-c.watcher.Changes():
		if watching {
			c.out.remark(changeNotice(change.Files))
		}
		if change.Err != nil {
			c.out.console.Error(change.Err)
			c.out.remark("The last version that loaded stays in use.")
		}
	default:
	}
	script, release := c.watcher.Acquire()
	c.out.console.UseTools(&script.Registry)
	return script, release
}

// takeTurn answers a message, and adds both to the history. Its error is that of a command.
func (c *chat) takeTurn(script *luaapi.Script, given request) error {
	intent, err := given.intentFor(script)
	if err != nil {
		return err
	}
	ctx, end := c.turn.begin(c.ctx)
	defer end()
	intent.History = c.history.messages()
	c.record.take(nil) // What observers have done between turns is no part of this one.
	outcome, err := runIntent(ctx, c.engine, script, intent)
	c.engine.Wait()
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	c.history.add(intent.Goal, historyEntry(outcome, err), c.record.take(outcome.Result))
	if err == nil && outcome.Result == nil && outcome.Value == nil && c.out.json {
		outcome.Value = value.Null // Each message has its line.
	}
	return c.out.printOutcome(outcome, err)
}

// publishTurn shows the history to the script, which may replace it.
func (c *chat) publishTurn(script *luaapi.Script) {
	ctx, end := c.turn.begin(c.ctx)
	defer end()
	c.history.publish(ctx, script.Generation)
	c.engine.Wait()
}
