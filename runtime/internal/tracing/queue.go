package tracing

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
)

const (
	mostQueued   = 16_384
	largestBatch = 512
	batchDelay   = 200 * time.Millisecond // It is short, since a kill loses what is queued.
	exitPatience = 2 * time.Second
	warningPause = time.Hour

	firstBackoff, mostTries = 500 * time.Millisecond, 5
)

// export makes one request. Its error is a [passing] if another might work.
type export func(context.Context, []*tracepb.Span) error

// passing is a failure that may pass, at the earliest after a wait that the collector has asked for.
type passing struct {
	error
	wait time.Duration
}

// queue sends spans in batches, on a goroutine of its own, so that no run waits for the collector.
type queue struct {
	export export
	warn   func(string)
	warned time.Time

	spans    chan *tracepb.Span
	overflow atomic.Bool

	closing      context.Context // Its end leaves no time for delays, or for a second try.
	startClosing context.CancelFunc
	giveUp       context.CancelCauseFunc
	done         chan struct{}
}

func newQueue(export export, warn func(string)) *queue {
	q := &queue{export: export, warn: warn, spans: make(chan *tracepb.Span, mostQueued), done: make(chan struct{})}
	q.closing, q.startClosing = context.WithCancel(context.Background())
	ctx, giveUp := context.WithCancelCause(context.Background())
	q.giveUp = giveUp
	go q.drain(ctx)
	return q
}

func (q *queue) add(span *tracepb.Span) {
	select {
	case q.spans <- span:
	default:
		q.overflow.Store(true)
	}
}

func (q *queue) close() {
	q.startClosing()
	timer := time.AfterFunc(exitPatience, func() { q.giveUp(fmt.Errorf("it has not answered within the last %s", exitPatience)) })
	<-q.done
	timer.Stop()
}

func (q *queue) drain(ctx context.Context) {
	defer close(q.done)
	for batch := q.nextBatch(); batch != nil; batch = q.nextBatch() {
		if err := q.send(ctx, batch); err != nil {
			if q.report(err); q.closing.Err() != nil {
				return
			}
		} else if q.overflow.Swap(false) {
			q.report(fmt.Errorf("more than %d were waiting for the collector", mostQueued))
		}
	}
}

// nextBatch returns nil once the queue is closing and empty.
func (q *queue) nextBatch() (batch []*tracepb.Span) {
	select {
	case first := <-q.spans:
		if batch = append(batch, first); len(q.spans) < largestBatch {
			q.pause(batchDelay)
		}
	case <-q.closing.Done():
	}
	for len(batch) < largestBatch && len(q.spans) > 0 {
		batch = append(batch, <-q.spans)
	}
	return batch
}

func (q *queue) send(ctx context.Context, batch []*tracepb.Span) error {
	for try, backoff := 1, firstBackoff; ; try, backoff = try+1, 2*backoff {
		err := q.export(ctx, batch)
		failure, mayPass := errors.AsType[passing](err)
		if !mayPass || try == mostTries || q.closing.Err() != nil {
			return err
		}
		q.pause(max(failure.wait, backoff-rand.N(backoff/4)))
	}
}

func (q *queue) pause(d time.Duration) {
	select {
	case <-time.After(d):
	case <-q.closing.Done():
	}
}

func (q *queue) report(err error) {
	if time.Since(q.warned) >= warningPause {
		q.warned = time.Now()
		q.warn("some spans are lost: " + err.Error())
	}
}
