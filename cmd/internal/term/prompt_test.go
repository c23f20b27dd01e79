package term

import (
	"context"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// keys is a keyboard whose lines come from a channel, and are echoed.
type keys struct {
	lines chan string
	echo  io.Writer
}

func (k keys) discard() {
	for len(k.lines) > 0 {
		<-k.lines
	}
}

func (k keys) readLine(stopped func() bool) (string, bool) {
	for !stopped() {
		select {
		case line, ok := <-k.lines:
			_, _ = io.WriteString(k.echo, only(ok, line+"\n"))
			return line, ok
		case <-time.After(pollInterval):
		}
	}
	return "", false
}

func promptRig(t *testing.T, o Options) (*rig, chan string) {
	r, lines := newRig(t, o), make(chan string, 1)
	r.keyboard = keys{lines, r.out}
	return r, lines
}

// ask returns, once the prompt is open or queued, a function that waits for its reply.
func (r *rig) ask(ctx context.Context, e *bus.Event) func() any {
	replies := make(chan any, 1)
	go func() {
		reply, _ := r.Ask(ctx, e)
		replies <- reply
	}()
	synctest.Wait()
	return sync.OnceValue(func() any { return <-replies })
}

func (r *rig) request(step string) *bus.Event {
	return r.event(bus.ToolApprovalRequest, fields{"step": step, "tool": "step:" + step, "question": "Go?"}, nil)
}

func replied(t *testing.T, got, want any) {
	t.Helper()
	if got != want {
		t.Errorf("the reply is %v, want %v", got, want)
	}
}

func decision(approved bool) plan.Decision { return plan.Decision{Approved: approved, By: User()} }

func TestNobodyIsAskedWithoutATerminal(t *testing.T) {
	r := newRig(t, Options{In: strings.NewReader("y\n")})
	r.Observe(r.request("a"))
	reply, _ := r.Ask(t.Context(), r.request("a"))
	replied(t, reply, nil)
	equal(t, r.text(), "  ? a  Go?\n      function\n")
}

func TestAnswers(t *testing.T) {
	for line, approved := range map[string]bool{"y": true, " YES ": true, "": false, "N": false, "no": false} {
		synctest.Test(t, func(t *testing.T) {
			r, lines := promptRig(t, Options{})
			lines <- "y" // Typed ahead.
			reply := r.ask(t.Context(), r.request("a"))
			lines <- "yes and no"
			synctest.Wait()
			lines <- line
			replied(t, reply(), decision(approved))
			equal(t, r.text(), "Step a\n  function\n\n? Go? [y/N] yes and no\n? Please answer y or n. [y/N] "+line+"\n")
		})
	}
}

func TestPromptEndsUnanswered(t *testing.T) {
	for _, cause := range []string{"input", "context", "console"} {
		synctest.Test(t, func(t *testing.T) {
			r, lines := promptRig(t, Options{})
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			reply := r.ask(ctx, r.request("a"))
			map[string]func(){"input": func() { close(lines) }, "context": cancel, "console": r.Close}[cause]()
			replied(t, reply(), nil)
			equal(t, r.text(), "Step a\n  function\n\n? Go? [y/N] \n")
		})
	}
}

func TestPromptHoldsBackAllElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, lines := promptRig(t, Options{})
		ctx, cancel := context.WithCancel(t.Context())
		first := r.ask(t.Context(), r.event(bus.ToolApprovalRequest, fields{
			"step": "a", "index": 2, "origin": "compensation", "question": "Go\x1b[2K?",
			"command": []any{"rm", "my file"}, "cwd": "out", "args": fields{"N": 1.0},
		}, nil))
		withdrawn, second := r.ask(ctx, r.request("gone")), r.ask(t.Context(), r.request("b"))
		cancel()
		replied(t, withdrawn(), nil)
		r.emit(bus.StepOutput, fields{"step": "c", "text": "output\n"})
		_, _ = io.WriteString(r.Writer(r.out), "printed\n")
		r.Notice("noted")
		time.Sleep(time.Second)
		lines <- "y"
		replied(t, first(), decision(true))
		synctest.Wait()
		lines <- "n"
		replied(t, second(), decision(false))
		golden(t, "prompts", r.text())
	})
}

func TestOutputBehindAPromptIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, lines := promptRig(t, Options{})
		reply := r.ask(t.Context(), r.request("a"))
		r.emit(bus.StepOutput, fields{"step": "b", "text": strings.Repeat("x", mostBacklog)})
		r.emit(bus.StepOutput, fields{"step": "b", "text": "one\ntwo\n"})
		lines <- "y"
		reply()
		if !strings.HasSuffix(r.text(), "x\n  … 2 more lines of output came during the prompt\n") {
			t.Error("the lines that were dropped are not counted")
		}
	})
}

func TestPlanIsShownOnceBeforeItsPrompt(t *testing.T) {
	for _, quiet := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			r, lines := promptRig(t, Options{Quiet: quiet})
			request := r.event(bus.PlanApprovalRequest, fields{"question": "Run this plan?"}, widePlan(100))
			r.emit(bus.TurnStart, nil)
			r.Observe(request)
			reply := r.ask(t.Context(), request)
			lines <- "y"
			reply()
			r.Observe(r.event(bus.PlanResult, nil, request.Payload))
			contains(t, r.text(), "ping", 100)
			contains(t, r.text(), "s100  ping\n\n? Run this plan? [y/N] y\n", 1)
		})
	}
}
