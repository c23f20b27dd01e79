package temporal

import (
	"context"
	"fmt"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// values is a run's context, which an activity asks of the workflow key by key. Sending all of it
// with each would make the history grow as the square of the run.
type values struct {
	*task
	ctx  context.Context
	read sync.Map
}

func (v *values) Get(key string) (any, bool) {
	if known, ok := v.read.Load(key); ok {
		return known, true
	}
	var found []any
	encoded, _ := v.codec().Marshal(key) // Any string encodes.
	if v.need(&found, valueQuery, jsontext.Value(encoded)); len(found) == 0 {
		return nil, false
	}
	v.read.Store(key, found[0])
	return found[0], true
}

func (v *values) Keys() (keys []string) {
	v.need(&keys, keysQuery)
	return keys
}

func (v *values) need(into any, query string, args ...any) {
	if err := v.ask(v.ctx, into, query, args...); err != nil {
		panic(fmt.Errorf("the run's context cannot be read: %w", err)) // That fails the call, where "no value" would mislead it.
	}
}

// ask reads a value of the workflow's, part by part.
func (t *task) ask(ctx context.Context, into any, query string, args ...any) error {
	var encoded []byte
	for p := (part{More: true}); p.More; encoded = append(encoded, p.Data...) {
		p = part{}
		if err := t.cluster.queryUntilAnswered(ctx, t.id, &p, query, append([]any{len(encoded)}, args...)...); err != nil {
			return err
		}
	}
	return t.codec().Unmarshal(encoded, into)
}
