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
	if v.ask(&found, valueQuery, jsontext.Value(encoded)); len(found) == 0 {
		return nil, false
	}
	v.read.Store(key, found[0])
	return found[0], true
}

func (v *values) Keys() (keys []string) {
	v.ask(&keys, keysQuery)
	return keys
}

func (v *values) ask(into any, query string, args ...any) {
	var encoded []byte
	var err error
	for p := (part{More: true}); p.More && err == nil; encoded = append(encoded, p.Data...) {
		p = part{}
		err = v.cluster.insist(v.ctx, v.id, &p, query, append([]any{len(encoded)}, args...)...)
	}
	if err == nil {
		err = v.codec().Unmarshal(encoded, into)
	}
	if err != nil {
		panic(fmt.Errorf("the run's context cannot be read: %w", err)) // That fails the call, where "no value" would mislead it.
	}
}
