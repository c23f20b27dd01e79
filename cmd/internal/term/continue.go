package term

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/nexus/nexus/runtime/plan"
)

// Command is how to call on the program again, for the same runs.
type Command struct {
	Program string // "nexus" if empty.
	Flags   string // What it needs after its arguments, with a space before.
}

// Line returns the command with a verb and its arguments.
func (c Command) Line(words string) string { return cmp.Or(c.Program, "nexus") + " " + words + c.Flags }

// howToContinue draws what a run waits for, and the commands that carry it on.
func (p *page) howToContinue(r *plan.Result, command Command) {
	offer := func(label, verb, args string) {
		if r.Status != plan.Running { // Its owner is carrying it on.
			// The terminal does the wrapping, so that the command can be pasted.
			p.add("  " + pad(p.paint(dim, label), factColumn) + "  " + visible(command.Line(verb+" "+ShellWord(r.Run)+args)))
		}
	}
	for _, decision := range r.Pending {
		p.fact("pending", visible(decision.String())+" is recorded and not yet applied")
	}
	if len(r.Pending) > 0 { // Most other decisions would be refused.
		offer("if no server", "resume", "")
		return
	}
	lastInterrupted := map[string]int{} // One command decides for all of a step's items.
	for i, w := range r.Waiting {
		if w.Kind == plan.WaitInterrupted {
			lastInterrupted[w.Step] = i
		}
	}
	for i, w := range r.Waiting {
		if !w.ForPerson() {
			continue
		}
		p.fact("question", only(w.Step != "" && w.Kind != plan.WaitInterrupted, visible(w.Step)+": ")+visibleLines(w.Question))
		p.fact("expires", only(!w.Expires.IsZero(), stamp(w.Expires)))
		if w.Kind != plan.WaitInterrupted {
			id := only(len(r.Waiting) > 1, " --id "+ShellWord(w.ID))
			offer("to approve", "approve", id)
			offer("to reject", "reject", id)
		} else if lastInterrupted[w.Step] == i {
			offer("to retry", "resume", " --retry "+ShellWord(w.Step))
			offer("to skip", "resume", " --skip "+ShellWord(w.Step))
		}
	}
	if len(lastInterrupted) > 0 {
		offer("to cancel", "cancel", "")
	}
	switch {
	case !r.Resumable || r.Status == plan.Waiting:
	case r.Status == plan.Interrupted:
		offer("to carry on", "resume", "")
	case r.Rollback == plan.RollbackFailed:
		offer("to undo it", "resume", "")
	default:
		offer("to try again", "resume", "")
		offer("once edited", "resume", " --reload")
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
