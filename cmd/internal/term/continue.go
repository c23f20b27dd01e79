package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Command is how to call on the program again, for the same runs.
type Command struct {
	Program string // "nexus" if empty.
	Flags   string // What it needs after its arguments, with a space before.
	Workers bool   // They carry its runs on, so no command has to.
}

// Line returns the command with a verb and its arguments.
func (c Command) Line(words string) string { return cmp.Or(c.Program, "nexus") + " " + words + c.Flags }

// onward draws what a run waits for, and the commands that carry it on.
type onward struct {
	*page
	run     *plan.Result
	command Command
}

// Onward returns, as plain text, what a run waits for and how to carry it on. It also lists the commands in that text.
func Onward(r *plan.Result, command Command) (text string, commands []string) {
	var p page
	p.howToContinue(r, command)
	return p.String(), p.commands
}

func (p *page) howToContinue(r *plan.Result, command Command) {
	o := onward{p, r, command}
	for _, decision := range r.Pending {
		p.fact("pending", visible(decision.String())+" is recorded and not yet applied")
	}
	if len(r.Pending) > 0 { // Most other decisions would be refused.
		o.offer("if no server", "resume", "")
		return
	}
	// The questions come first.
	asked := len(r.Waiting)
	for asked > 0 && !r.Waiting[asked-1].ForPerson() {
		asked--
	}
	if awaited := awaitedPlan(r); awaited != nil {
		p.sumUp(awaited)
	}
	o.questions(r.Waiting[:asked])
	o.waits(r.Waiting[asked:])
	switch {
	case !r.Resumable || r.Status == plan.Waiting:
	case r.Status == plan.Interrupted:
		o.offer("to carry on", "resume", "")
	case r.Rollback == plan.RollbackFailed:
		o.offer("to undo it", "resume", "")
	default:
		o.offer("to try again", "resume", "")
		o.offer("once edited", "resume", " --reload")
	}
}

// offer shows a command about the run, unless its owner is carrying it on.
func (o onward) offer(label, verb, args string) {
	if o.run.Status != plan.Running {
		o.commandLine(label, o.command.Line(verb+" "+ShellWord(o.run.Run)+args))
	}
}

// commandLine leaves the wrapping to the terminal, so that the command can be pasted.
func (p *page) commandLine(label, line string) {
	p.commands = append(p.commands, line)
	p.add("  " + pad(p.paint(dim, label), factColumn) + "  " + visible(line))
}

func (o onward) questions(questions []plan.Wait) {
	lastInterrupted := map[string]int{} // One command decides for all of a step's items.
	for i, w := range questions {
		if w.Kind == plan.WaitInterrupted {
			lastInterrupted[w.Step] = i
		}
	}
	asks := 0
	for i, w := range questions {
		if w.Kind == plan.WaitAsk || w.Child != "" && w.Kind != plan.WaitInterrupted {
			if asks++; asks > mostFailures {
				continue
			}
		}
		o.fact("question", only(w.Step != "" && w.Kind != plan.WaitInterrupted, itemName(w.Step, w.Item)+": ")+visibleLines(w.Question))
		o.fact("item", only(w.ItemName != "", askedItem(w.ItemName)))
		o.fact("asked by", series(only(w.Child != "", "child run "+visible(w.Child)), askingModel(w.Origin, w.Agent)))
		o.fact("expires", only(!w.Expires.IsZero(), stamp(w.Expires)))
		to := o
		if w.Deciders != nil {
			o.fact("for", whoDecides(w.Deciders)+", with their own token in NEXUS_TOKEN")
			to.command = o.command.atServer()
		}
		switch id := only(len(questions) > 1, " --id "+ShellWord(w.ID)); {
		case w.Kind == plan.WaitAsk:
			to.ask(w.Ask, id)
		case w.Kind != plan.WaitInterrupted:
			to.offer("to approve", "approve", id)
			to.offer("to reject", "reject", id)
		case lastInterrupted[w.Step] == i:
			o.offer("to retry", "resume", " --retry "+ShellWord(w.Step))
			o.offer("to skip", "resume", " --skip "+ShellWord(w.Step))
		}
	}
	o.fact("and", tally(asks-mostFailures, "more to reply to; --json lists them all"))
	if len(lastInterrupted) > 0 {
		o.offer("to cancel", "cancel", "")
	}
}

func (o onward) ask(ask *plan.Ask, id string) {
	fields, _ := tool.ParamsFromData(ask.Returns) // If masking has spoilt them, the line names none.
	o.fact("wants", fieldList(ask))
	o.offer("to reply", "reply", id+replyArguments(fields))
	o.offer("to reject", "reject", id)
}

// replyArguments writes the fields that a reply must have, with their types in the place of values.
func replyArguments(fields *tool.Params) (args string) {
	for _, name := range fields.Names() {
		switch field := fields.Get(name); {
		case !isRequired(field):
		case !isKey(name):
			return " --input FILE"
		case isList(field) || field.Type == "object":
			args += " " + ShellWord(name) + ":=JSON"
		default:
			args += " " + ShellWord(name) + "=" + strings.ToUpper(field.Type)
		}
	}
	return args
}

// isKey reports whether a name can stand before the = of a command's argument.
func isKey(name string) bool {
	return isBareWord(name) && !strings.ContainsAny(name, "/@%+=:,.")
}

// waits draws those that want no person.
func (o onward) waits(waits []plan.Wait) {
	if len(waits) == 0 {
		return
	}
	for _, w := range waits[:min(len(waits), mostFailures)] {
		o.fact("waiting", itemName(w.Step, w.Item)+": "+waitText(w, stampIn(o.run.Started.Location())))
		if w.Delivered {
			o.fact("delivered", "the run takes it when it goes on")
		} else if w.Kind == plan.WaitSignal && strings.HasPrefix(w.Signal, "-") {
			o.commandLine("to send it", o.command.Line("signal")+" -- "+ShellWord(w.Signal))
		} else if w.Kind == plan.WaitSignal {
			o.commandLine("to send it", o.command.Line("signal "+ShellWord(w.Signal)))
		}
	}
	o.fact("and", tally(len(waits)-mostFailures, "more; --json lists them all"))
	if slices.ContainsFunc(waits, func(w plan.Wait) bool { return w.Kind == plan.WaitLock }) {
		o.commandLine("who has it", o.command.Line("locks"))
	}
	if i := slices.IndexFunc(waits, func(w plan.Wait) bool { return w.Kind == plan.WaitChild }); i >= 0 {
		o.commandLine("to see why", o.command.Line("show "+ShellWord(waits[i].Child)))
	}
	if o.run.Status == plan.Waiting {
		o.carriers(o.command, o.run.Run)
	}
}

// carriers says what carries a run on once what it waits for has come.
func (p *page) carriers(command Command, runs ...string) {
	if command.Workers {
		p.fact("goes on", "by itself, on the workers")
		return
	}
	p.fact("goes on", "under a server of its script, or a command that stays with it")
	for _, run := range runs {
		p.commandLine("if neither", command.Line("resume "+ShellWord(run)))
	}
}

func stamp(t time.Time) string { return t.Format(time.DateTime + " MST") }

func isBareWord(text string) bool {
	for i, r := range text {
		if !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '_' && r != '/' && (i == 0 || !strings.ContainsRune("@%+=:,.-", r)) {
			return false
		}
	}
	return text != ""
}

// ShellWord writes text so that a shell reads it back as it is, and a terminal only draws it.
func ShellWord(text string) string {
	if isBareWord(text) {
		return text
	}
	if visible(text) == text {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	var out strings.Builder
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == '\'' || b == '\\' {
			fmt.Fprintf(&out, `\%03o`, b)
		} else {
			out.WriteByte(b)
		}
	}
	return "$'" + out.String() + "'"
}
