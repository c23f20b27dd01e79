package temporal

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/client"
)

// deliver opens a mailbox if need be, and gives it a letter. The name is stored only if it opens it.
func (c *cluster) deliver(ctx context.Context, mailbox string, name jsontext.Value, l letter) error {
	_, err := c.client.SignalWithStartWorkflow(ctx, mailbox, letterSignal, l, client.StartWorkflowOptions{
		TaskQueue: signalQueue(c.TaskQueue), Memo: map[string]any{memoKey: mailboxMemo{}},
	}, mailboxWorkflow, mailboxInput{Name: name})
	return err
}

// post is the activity. It can be repeated.
func (c *cluster) post(ctx context.Context, p post) (map[int]standing, error) {
	err := byMailbox(c, p.Leave, func(mailbox string, _ jsontext.Value, leaving []departure) error {
		if err := c.client.SignalWorkflow(ctx, mailbox, "", letterSignal, letter{Leave: leaving}); !notFound(err) {
			return err
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var mu sync.Mutex
	all := map[int]standing{}
	return all, byMailbox(c, p.Check, func(mailbox string, name jsontext.Value, waiters []*waiter) error {
		standings, err := c.standings(ctx, mailbox, waiters)
		if notFound(err) || err == nil && len(standings) < len(waiters) {
			if err = c.deliver(ctx, mailbox, name, letter{Join: waiters}); err == nil {
				standings, err = c.standings(ctx, mailbox, waiters)
			}
		}
		mu.Lock()
		defer mu.Unlock()
		maps.Copy(all, standings)
		return err
	})
}

// standings reflects every letter that the cluster has had, since a query waits for those to be read.
func (c *cluster) standings(ctx context.Context, mailbox string, waiters []*waiter) (standings map[int]standing, err error) {
	if info, err := c.inspect(mailbox); err != nil || !isOpen(info) { // A terminated one would still answer.
		return nil, err
	}
	var ids []waiterID
	for _, w := range waiters {
		ids = append(ids, w.waiterID)
	}
	err = c.query(ctx, requestTimeout, mailbox, &standings, waitersQuery, ids)
	return standings, err
}

// byMailbox calls do with what there is for each.
func byMailbox[T any](c *cluster, all []addressed[T], do func(mailbox string, name jsontext.Value, contents []T) error) error {
	names, grouped := map[string]jsontext.Value{}, map[string][]T{}
	for _, a := range all {
		if a.Mailbox == "" {
			var err error
			if a.Mailbox, err = c.idOfName(mailboxWorkflow, a.Name); err != nil {
				return err
			}
		}
		names[a.Mailbox], grouped[a.Mailbox] = a.Name, append(grouped[a.Mailbox], a.Content)
	}
	return forEach(slices.Collect(maps.Keys(grouped)), func(mailbox string) error { return do(mailbox, names[mailbox], grouped[mailbox]) })
}
