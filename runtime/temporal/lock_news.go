package temporal

import (
	"slices"

	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/locks"
)

func (l *lock) tell(news ...locks.News) { l.News = append(l.News, news...) }

// sendNews sends each run one parcel at a time, so that they arrive in order.
func (l *lock) sendNews() {
	var runs []string
	var left []locks.News
	due, size := map[string][]locks.News{}, 0
	for i, n := range l.News {
		if !l.maySend(len(runs), size) {
			left = append(left, l.News[i:]...)
			break
		} else if l.told[n.Run] {
			left = append(left, n)
			continue
		}
		if due[n.Run] == nil {
			runs = append(runs, n.Run)
		}
		due[n.Run], size = append(due[n.Run], n), size+sizeOf(n)
	}
	l.News = left
	for _, run := range runs {
		l.sendParcel(run, due[run])
	}
}

func (l *lock) sendParcel(run string, news []locks.News) {
	p, plain := parcel{Lock: l.id}, codec.New(nil, nil)
	for _, n := range news {
		encoded, _ := plain.Marshal(n.Letter(l.now())) // It has only text and numbers.
		p.Letters = append(p.Letters, encoded)
	}
	l.told[run] = true
	l.send(run, lettersSignal, p, func(err error) {
		if is[*sdk.UnknownExternalWorkflowExecutionError](err) {
			for _, n := range news {
				l.release(n.Ticket)
			}
		} else if err != nil { // The run's history has all the signals that it may have, and the next will take them.
			l.News = slices.Concat(news, l.News)
			workflow.Go(l.ctx, func(ctx workflow.Context) {
				_ = workflow.Sleep(ctx, requestTimeout) // That context never ends.
				delete(l.told, run)
				l.changed = true
			})
			return
		}
		delete(l.told, run)
	})
}
