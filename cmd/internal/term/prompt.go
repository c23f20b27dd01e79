package term

import (
	"cmp"
	"context"
	"os"
	"os/user"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// keyboard is where answers come from.
type keyboard interface {
	// discard drops whatever has been typed and not read.
	discard()
	// readLine waits for a line. It gives up at the end of input, and once stopped reports true.
	readLine(stopped func() bool) (line string, ok bool)
}

// Ask answers a request with the [plan.Decision] or the [plan.Reply] of the person at the terminal.
// The reply is nil if there is none, if the question is not for them, or if the input or ctx ends first.
func (c *Console) Ask(ctx context.Context, e *bus.Event) (reply any, err error) {
	if !c.prompts(event{e}) || c.leftToParent(event{e}) {
		return nil, nil
	}
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return nil, nil
	}
	stopped := func() bool { return ctx.Err() != nil || c.isClosed() }
	if stopped() {
		return nil, nil
	}
	if e.Name == bus.StepAskRequest {
		return c.fillIn(event{e}, stopped), nil
	}
	return c.confirm(event{e}, (*update).subject, stopped), nil
}

// Confirm asks the person at the terminal a question of the command's own, while it has no run.
func (c *Console) Confirm(ctx context.Context, question string) (yes, answered bool) {
	if c.keyboard == nil {
		return false, false
	}
	e := event{&bus.Event{Fields: map[string]any{"question": question}}}
	d, answered := c.confirm(e, func(*update) {}, func() bool { return ctx.Err() != nil }).(plan.Decision)
	return d.Approved, answered
}

// confirm returns a [plan.Decision], or nil if the input ends or stopped reports true.
func (c *Console) confirm(e event, subject func(*update), stopped func() bool) any {
	c.openPrompt(e, subject)
	defer c.closePrompt()
	for question := cmp.Or(visibleLines(e.text("question")), "Go ahead?"); ; question = "Please answer y or n." {
		line, ok := c.readAnswer(e, stopped, func(u *update) { u.hang(u.mark(markAsking)+" ", "  ", bold, question+" [y/N]") })
		if !ok {
			return nil
		}
		if yes, known := yesOrNo(cmp.Or(line, "no")); known {
			return plan.Decision{Approved: yes, By: User()}
		}
	}
}

func yesOrNo(line string) (yes, known bool) {
	line = strings.ToLower(line)
	yes = line == "y" || line == "yes"
	return yes, yes || line == "n" || line == "no"
}

// readAnswer shows a question, and waits for a line.
func (c *Console) readAnswer(e event, stopped func() bool, question func(*update)) (line string, ok bool) {
	c.showQuestion(e, question)
	if line, ok = c.keyboard.readLine(stopped); !ok {
		c.keyboard.discard() // Half an answer must not reach the shell.
		return "", false
	}
	c.lineEntered()
	return strings.TrimSpace(line), true
}

// openPrompt shows what is asked about, and holds back all else so that it stays in sight.
func (c *Console) openPrompt(e event, subject func(*update)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.measure()
	c.screen.write(c.render(e, subject))
	c.screen.erase()
	c.screen.flush()
	c.screen.holding = !c.isClosed()
}

func (u *update) subject() {
	if p, ok := u.Payload.(*plan.Plan); ok {
		if u.text("child") != "" {
			u.drawChildPlan(p)
		} else {
			u.showForApproval(p)
		}
		return
	}
	u.add("")
	title := "Call"
	if at := u.place(); at.step != "" && u.text("origin") == "compensation" {
		title = "Undo of " + u.run.path + at.name()
	} else if at.step != "" {
		title = "Step " + u.run.path + at.name()
	}
	u.hang("", "", bold, title+u.asker())
	u.call("  ")
	u.add("")
}

func (c *Console) showQuestion(e event, question func(*update)) {
	c.keyboard.discard() // What was typed before the question cannot be an answer to it.
	c.mu.Lock()
	defer c.mu.Unlock()
	text := c.render(e, question)
	if c.screen.holding {
		c.screen.open(strings.TrimSuffix(text, "\n") + " ")
		c.screen.flush()
	}
}

// lineEntered notes that the terminal's echo has ended the prompt's line.
func (c *Console) lineEntered() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.screen.midLine = false
}

func (c *Console) closePrompt() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.endHold()
}

// endHold moves on from the prompt's line, and shows what has come meanwhile.
func (c *Console) endHold() {
	if c.restoreTerminal != nil {
		c.restoreTerminal()
		c.restoreTerminal = nil
	}
	if c.screen.holding {
		c.screen.endLine()
	}
	c.screen.release()
	if c.dropped > 0 {
		c.screen.write("  … " + count(c.dropped, "more line") + " of output came during the prompt\n")
		c.dropped = 0
	}
	c.refresh()
}

// User returns the name under which this process's decisions are recorded.
func User() string {
	if u, err := user.Current(); err == nil && u.Username != "" {
		return u.Username
	}
	return "uid " + strconv.Itoa(os.Getuid())
}
