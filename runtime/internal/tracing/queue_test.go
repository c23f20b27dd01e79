package tracing

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
)

// inBubble runs a test on a clock that takes no real time, and compares what its queue has done.
func inBubble(t *testing.T, answer func(ctx context.Context, request int) error, test func(*queue), want string) {
	synctest.Test(t, func(t *testing.T) {
		var requests, delivered int
		var warnings []string
		q := newQueue(func(ctx context.Context, batch []*tracepb.Span) error {
			requests++
			err := answer(ctx, requests)
			if err == nil {
				delivered += len(batch)
			}
			return err
		}, func(message string) { warnings = append(warnings, message) })
		test(q)
		closing := time.Now()
		q.close()
		if got := fmt.Sprintf("%d requests, %d spans, %s to close, %q", requests, delivered, time.Since(closing), warnings); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	})
}

func fill(q *queue, spans int) {
	for range spans {
		q.add(new(tracepb.Span))
	}
}

var errDown = passing{error: errors.New("down")}

func TestCloseSendsWhatIsLeftAtOnce(t *testing.T) {
	inBubble(t, func(context.Context, int) error { return nil }, func(q *queue) { fill(q, 3) }, "1 requests, 3 spans, 0s to close, []")
}

func TestABatchIsTriedAgainAfterTheWaitThatIsAskedFor(t *testing.T) {
	var refused time.Time
	inBubble(t, func(_ context.Context, request int) error {
		if request == 1 {
			refused = time.Now()
		}
		if time.Since(refused) < 30*time.Second {
			return passing{errDown, 30 * time.Second}
		}
		return nil
	}, func(q *queue) {
		fill(q, 1)
		time.Sleep(time.Minute)
	}, "2 requests, 1 spans, 0s to close, []")
}

func TestACollectorThatIsDownIsWarnedOfOnceAnHour(t *testing.T) {
	inBubble(t, func(context.Context, int) error { return errDown }, func(q *queue) {
		for range 3 {
			fill(q, 1)
			time.Sleep(40 * time.Minute)
		}
		fill(q, 1)
	}, `16 requests, 0 spans, 0s to close, ["some spans are lost: down" "some spans are lost: down"]`)
}

func TestAFullQueueDropsSpans(t *testing.T) {
	slow := func(context.Context, int) error { time.Sleep(time.Second); return nil }
	inBubble(t, slow, func(q *queue) {
		fill(q, 1)
		time.Sleep(2 * batchDelay)
		fill(q, 2*mostQueued)
		time.Sleep(time.Minute)
	}, `33 requests, 16385 spans, 0s to close, ["some spans are lost: more than 16384 were waiting for the collector"]`)
}

func TestCloseGivesUpOnASilentCollector(t *testing.T) {
	silent := func(ctx context.Context, _ int) error { <-ctx.Done(); return passing{error: context.Cause(ctx)} }
	inBubble(t, silent, func(q *queue) { fill(q, 2*largestBatch) },
		`1 requests, 0 spans, 2s to close, ["some spans are lost: it has not answered within the last 2s"]`)
}
