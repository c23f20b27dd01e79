package perform

import (
	"cmp"
	"context"
	"math"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/memory"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// smallOutput is never refused, since it may be the id that a compensation needs.
const smallOutput = 4 << 10

// OpenAccount is for a driver that keeps the outputs of the run that ctx belongs to in memory. They
// count against that run until it calls release. It must come before any of the run's effects.
func OpenAccount(ctx context.Context) (release func()) {
	run := scopeOf(ctx).run
	run.account = new(memory.Account)
	for _, key := range run.Context.Keys() { // A resumed run has outputs already.
		v, _ := run.Context.Get(key)
		run.account.Add(memory.Footprint(v))
	}
	return func() { run.account.Add(math.MinInt64) }
}

// keep counts a call's output against its run, or else withholds it. That is the call's
// outcome, so a replay comes to the same under any limit.
func keep(ctx context.Context, call *planexec.Call, returned *planexec.Returned) {
	account := scopeOf(ctx).run.account
	if account == nil || returned.Output == nil || call.Origin == planexec.FromFunction || call.Origin == planexec.FromCompensation {
		return // The run does not keep it.
	}
	size := memory.Footprint(returned.Output)
	if account.Add(size); size > smallOutput && account.Overdrawn() {
		account.Add(-size)
		*returned = notKept()
	}
}

// notKept is the outcome of work that has been done, so it is not tried again, and a rollback undoes it.
func notKept() planexec.Returned {
	return planexec.Returned{
		Failure: planexec.Withheld,
		Error:   "not enough memory for this run's outputs: " + memory.DescribeLimit() + "; pass on a file's name or an address instead",
	}
}

// outputBuffer collects what a command prints. That counts against its run as it comes, so that
// many commands at once are held to the limit too.
type outputBuffer struct {
	tool.Tail
	account *memory.Account
	counted int64
	refused bool // It keeps only enough for an error's message.
}

func newOutputBuffer(ctx context.Context) *outputBuffer {
	return &outputBuffer{Tail: tool.Tail{Size: value.MaxSize}, account: cmp.Or(scopeOf(ctx).run.account, new(memory.Account))}
}

func (b *outputBuffer) Write(p []byte) (int, error) {
	if more := min(int64(len(p)), value.MaxSize-b.counted); more > 0 && !b.refused {
		b.account.Add(more)
		if b.counted += more; b.counted > smallOutput && b.account.Overdrawn() {
			b.Tail, b.refused = tool.Tail{Size: stderrKept}, true
			b.release()
		}
	}
	return b.Tail.Write(p)
}

func (b *outputBuffer) release() {
	b.account.Add(-b.counted)
	b.counted = 0
}
