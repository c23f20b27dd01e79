package local

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/internal/fault"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/testclock"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

var (
	errFails = tool.Mark(errors.New("the drill has made it fail"), tool.ErrPermanent)
	errLost  = tool.Mark(errors.New("it timed out, as the drill has lost its reply"), tool.ErrUncertain)
)

// invoke takes a call through the faults that may come before it and after it.
func (w *drilledTask) invoke(op *planexec.Invoke) {
	r := w.run
	r.mu.Lock()
	at, step := w.pointOf(&op.Call), r.machine.Traits(op.Step)
	mayExpire := op.Origin == planexec.FromStep && step.Polls && (step.RacesSleep || !r.machine.Deadline(op.Step, op.Item).IsZero())
	r.mu.Unlock()
	if mayExpire {
		w.meetOnce(overdue(w.job), at, fault.Expires)
	}
	switch w.Meet(at, w.orCancel(w.orCrash(nil, fault.CrashBefore)...)...) {
	case fault.Cancel:
		w.cancel()
		w.await()
	case fault.CrashBefore:
		w.locked(func() { delete(w.unbegun, w.ID) })
		w.crash()
	default:
		w.work(func() {
			w.locked(func() { w.midway++ })
			returned := r.program.Perform(w.ctx, op).(*planexec.Returned)
			r.test.InTurn(w.ID, testclock.Always(testclock.First), func() { w.store(at, returned) })
		})
	}
}

// store gives the machine a call's outcome, unless nexus dies first.
func (w *drilledTask) store(at fault.Point, returned *planexec.Returned) {
	w.locked(func() { w.midway-- })
	if w.ctx.Err() != nil || returned.Delegation != nil {
		w.run.post(w.ID, returned)
	} else if !w.mayDie(at, fault.Crash) {
		w.run.post(w.ID, returned)
		w.run.test.InTurn(w.ID, testclock.Always(testclock.First), func() { w.mayDie(at, fault.CrashAfter) })
	}
}

// pointOf names a call. One that a model or a function makes has its tool's name, as in "triage/search".
func (d *drilled) pointOf(call *planexec.Call) fault.Point {
	at := d.point(planexec.Subject{Step: call.Step, Item: call.Item, Undoing: call.Undoing})
	if call.Origin == planexec.FromModel || call.Origin == planexec.FromFunction {
		at.Name += "/" + call.Action.Tool
	}
	return at
}

// interfere implements [perform.Interferer].
func (d *drilled) interfere(ctx context.Context, call *planexec.Call, attempt func() (planexec.Returned, error)) (returned planexec.Returned, err error) {
	r := d.run
	r.mu.Lock()
	at := d.pointOf(call)
	r.mu.Unlock()
	fate := fault.None
	if call.Origin == planexec.FromStep && d.isOverdue(planexec.Subject{Step: call.Step, Item: call.Item}) {
		fate = fault.Expires
	} else if ctx.Err() == nil {
		fate = d.Meet(at, fault.Fails, fault.Lost)
	}
	addOutcome := d.Tell(at.Name + ": " + describe(call, r.program.Secrets))
	switch fate {
	case fault.Expires:
		returned.Output = false
	case fault.Fails:
		err = errFails
	default:
		if returned, err = attempt(); err == nil && returned.Delegation == nil {
			d.locked(func() { d.done[call.Key] = true })
		}
		if fate == fault.Lost {
			returned, err = planexec.Returned{}, errLost
		}
	}
	if err != nil {
		addOutcome(" → " + oneLine(r.program.Secrets.Text(err.Error())))
	}
	return returned, err
}

func describe(call *planexec.Call, secrets *secret.Set) string {
	text := call.Action.Tool
	if sh := call.Action.Sh; sh != nil {
		words := []string{sh.Script}
		for _, arg := range sh.Argv {
			words = append(words, value.Text(secret.Mask(secrets, arg)))
		}
		text = "$ " + oneLine(secrets.Text(strings.Join(words, " ")))
	}
	if len(call.Args) > 0 {
		text += " " + oneLine(value.Text(secret.Mask(secrets, call.Args)))
	}
	return text
}

// oneLine returns the start of a text's first line.
func oneLine(text string) string {
	text = strings.TrimSpace(text)
	first, _, _ := strings.Cut(fmt.Sprintf("%.80s", text), "\n")
	if first != text {
		return strings.TrimSpace(first) + " …"
	}
	return text
}
