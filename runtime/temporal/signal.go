package temporal

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// How long a sender waits for any worker to answer, and then in all, to hear what has become of its letter.
const noWorkerPatience, receiptPatience = 6 * time.Second, 2 * requestTimeout

// A mailbox that no worker reads takes no more signals past these, well short of where Temporal would end it.
const mostUnreadEvents, mostUnreadBytes = 9000, 16 << 20

// Signal implements [driver.Signals].
func (c *cluster) Signal(ctx context.Context, s driver.Signal, secrets *secret.Set) (_ driver.Sent, err error) {
	held := &heldSignal{ID: rand.Text(), Keyed: s.Key != "", Sent: time.Now().UnixMicro(), All: s.All}
	masking, mailbox := codec.New(secrets, nil), c.scopedID(mailboxWorkflow, s.Name)
	name, _ := masking.Marshal(s.Name) // Any string encodes.
	if s.Value != nil {
		if held.Value, err = masking.Marshal(s.Value); err != nil {
			return driver.Sent{}, err
		}
	}
	var r receipt
	if held.Keyed {
		held.ID = c.scopedID(keyWorkflow, s.Key)
		r, err = c.claimKey(held.ID, s)
	}
	if err == nil && r.ID == "" {
		err = c.checkRoom(mailbox, held)
	}
	if err == nil && r.ID == "" {
		err = c.request(func(ctx context.Context) error { return c.deliver(ctx, mailbox, name, letter{Send: held}) })
	}
	if err != nil {
		return driver.Sent{}, secrets.Error(fmt.Errorf("signal %q: %w", s.Name, err))
	}
	if r.ID == "" {
		r = c.awaitReceipt(ctx, mailbox, held.ID)
	}
	if r.ID == "" {
		c.warn(perform.RunID(ctx), "the signal is stored, but no worker has said in time whether a step waits for it")
		return driver.Sent{Pending: true}, nil
	}
	return driver.Sent{Runs: r.Runs, Kept: r.Kept, Repeat: r.Sent != held.Sent}, nil
}

// checkRoom refuses a signal before it is sent, since its sender may not stay to hear of a refusal.
func (c *cluster) checkRoom(mailbox string, s *heldSignal) error {
	info, err := c.inspect(mailbox)
	if notFound(err) || err == nil && !isOpen(info) {
		return nil
	}
	var memo mailboxMemo
	if err == nil {
		err = readMemo(info.GetMemo(), &memo)
	}
	switch {
	case err != nil:
		return err
	case !s.All && memo.Kept >= driver.MaxKeptOfName:
		err = fmt.Errorf("%d of that name are kept, which is the limit", memo.Kept)
	case !s.All && memo.Kept > 0 && memo.Bytes+len(s.Value) > mostKeptBytes:
		err = fmt.Errorf("the values that are kept under that name would pass the limit of %d MiB on Temporal", mostKeptBytes>>20)
	case info.GetHistoryLength() > mostUnreadEvents || info.GetHistorySizeBytes() > mostUnreadBytes:
		err = errors.New("too many of that name wait for a worker to see to them")
	default:
		return nil
	}
	return tool.Mark(err, driver.ErrBusy)
}

// awaitReceipt returns a zero one if there is none in time.
func (c *cluster) awaitReceipt(ctx context.Context, mailbox, id string) (r receipt) {
	ctx, cancel := context.WithTimeout(ctx, receiptPatience)
	defer cancel()
	noWorker := time.AfterFunc(noWorkerPatience, cancel)
	defer noWorker.Stop()
	for pause := shortestPause; ; pause = min(pause*3/2, longestPause/4) {
		if err := c.query(ctx, receiptPatience, mailbox, &r, receiptQuery, id); r.ID != "" {
			return r
		} else if err == nil {
			noWorker.Stop()
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return r
		}
	}
}

// DropSignals implements [driver.Signals].
func (c *cluster) DropSignals(ctx context.Context, name string) (int, error) {
	mailbox, id := c.scopedID(mailboxWorkflow, name), rand.Text()
	info, err := c.inspect(mailbox)
	if notFound(err) || err == nil && !isOpen(info) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	// A letter cannot be taken back, so it is sent only once a worker has been seen to answer.
	if c.query(ctx, requestTimeout, mailbox, new(receipt), receiptQuery, id) != nil {
		return 0, tool.Mark(fmt.Errorf("nothing is dropped, as no worker has answered on the task queue %q", c.TaskQueue), driver.ErrUnavailable)
	}
	err = c.request(func(ctx context.Context) error {
		return c.client.SignalWorkflow(ctx, mailbox, "", letterSignal, letter{Drop: id})
	})
	if notFound(err) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	if r := c.awaitReceipt(ctx, mailbox, id); r.ID != "" {
		return r.Dropped, nil
	}
	return 0, tool.Mark(errors.New("no worker has answered in time; the first that does will drop the signals that have been kept until now"), driver.ErrUnavailable)
}
