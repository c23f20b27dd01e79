package temporal

import (
	"errors"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/value"
)

func (w *run) answerQueries() error {
	return errors.Join(
		workflow.SetQueryHandler(w.ctx, recordQuery, w.page),
		workflow.SetQueryHandler(w.ctx, resultQuery, w.result),
		workflow.SetQueryHandler(w.ctx, sourcesQuery, w.sources),
		workflow.SetQueryHandler(w.ctx, valueQuery, w.value),
		workflow.SetQueryHandler(w.ctx, keysQuery, func(offset int) (part, error) { return w.partOf(w.machine.Keys(), offset) }),
		workflow.SetQueryHandler(w.ctx, pastQuery, w.past),
		workflow.SetQueryHandler(w.ctx, wordsQuery, w.words),
		workflow.SetQueryHandler(w.ctx, locksQuery, w.lockNames),
		workflow.SetQueryHandler(w.ctx, wantedQuery, func(effect int) (bool, error) {
			f := w.pending[effect]
			return f != nil && !f.stopped, nil
		}),
	)
}

func (w *run) result() (jsontext.Value, error) {
	result := driver.Place(w.machine.Result(), w.Listing.record())
	text := value.Text(result.Data())
	if len(text) > maxPayload {
		text = value.Text(slim(result).Data())
	}
	return []byte(w.Nonce.mask(text)), nil
}

func (w *run) sources(hash string) (jsontext.Value, error) {
	if offered := w.offered[hash]; offered != nil {
		return offered, nil
	}
	return w.Sources, nil
}

// value returns what the context has under a key, as a list of one value or none.
func (w *run) value(offset int, encoded jsontext.Value) (part, error) {
	var key string
	if err := w.codec.Unmarshal(encoded, &key); err != nil {
		return part{}, err
	}
	if v, ok := w.machine.Get(key); ok {
		return w.partOf([]any{v}, offset)
	}
	return w.partOf([]any{}, offset)
}

// words returns those that the run's names hold in the clear, and whose hashes have the prefixes.
func (w *run) words(offset int, prefixes []string) (part, error) {
	for ; w.namesRead < len(w.record); w.namesRead++ {
		w.names.Add(w.record[w.namesRead].Line)
	}
	var words []string
	for _, prefix := range prefixes {
		words = append(words, w.names.Like(prefix)...)
	}
	return w.partOf(words, offset)
}

func (w *run) partOf(v any, offset int) (part, error) {
	data, err := w.codec.Marshal(v, lean)
	data = data[min(offset, len(data)):]
	return part{data[:min(len(data), maxPayload/2)], len(data) > maxPayload/2}, err
}

func (w *run) page(from int) (page, error) {
	p, size := page{Quiet: w.quiet(), Said: w.said, Pinned: w.pinned(), Joining: w.joining()}, 0
	for _, e := range w.record[min(from, len(w.record)):] {
		if e.Log != nil && sizeOf(e) > maxPayload+mostSaid {
			e.Log = nil // The page would be too large. It is only for showing the output as the run goes on.
		}
		if size += sizeOf(e); size > maxPayload/2 && p.Entries != nil {
			return page{Entries: p.Entries, More: true}, nil
		}
		p.Entries = append(p.Entries, e)
	}
	return p, nil
}
