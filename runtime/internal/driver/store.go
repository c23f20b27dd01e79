package driver

import (
	"context"

	"github.com/go-json-experiment/json/jsontext"
)

// Stores keeps the entries of stores. A name or a key may hold a secret, so a driver is given only
// their hashes. Times are in microseconds, by the caller's clock. A read may give entries that have expired.
type Stores interface {
	// ReadEntry returns a zero one if there is none.
	ReadEntry(ctx context.Context, store, key string) (Entry, error)
	// ListEntries returns those that have values, by key, and may leave the values out.
	ListEntries(ctx context.Context, store string) (map[string]Entry, error)
	// WriteEntry does what [Entry.After] says, atomically, and returns once that is stored.
	WriteEntry(ctx context.Context, store string, w Write) (Written, error)
}

// Entry is what a store has under a key.
type Entry struct {
	Label   jsontext.Value `json:"label,omitzero"` // The key, as the codec writes it. So is the value.
	Value   jsontext.Value `json:"value,omitzero"`
	Version string         `json:"version,omitzero"` // The id of the write that gave it its value; empty if it has none.
	Expires int64          `json:"expires,omitzero"` // Zero for never.
	Turn    Turn           `json:"turn,omitzero"`
}

// Turn lets an update that keeps losing go before those that began later. It holds up no other
// operation, and lapses by itself.
type Turn struct {
	Since int64 `json:"since,omitzero"` // When that update began.
	Until int64 `json:"until,omitzero"`
}

// Before reports whether an update that began at a time must wait for the turn.
func (t Turn) Before(since int64) bool { return t.Until != 0 && t.Since < since }

// Write is a change to an entry.
type Write struct {
	ID      string         `json:"id"` // It is random, so no version ever comes back.
	Key     string         `json:"key"`
	Now     int64          `json:"now"`
	Label   jsontext.Value `json:"label,omitzero"`
	Value   jsontext.Value `json:"value,omitzero"` // Nil deletes.
	Expires int64          `json:"expires,omitzero"`
	If      *Condition     `json:"if,omitzero"`
}

// Condition makes a write that of an update.
type Condition struct {
	Version string `json:"version,omitzero"`
	Turn    Turn   `json:"turn"`           // What it asks for if it loses. With no Until, it asks for none.
	Leave   bool   `json:"leave,omitzero"` // It writes nothing, and gives up its turn.
}

// Written says what has become of a write.
type Written struct {
	Done    bool `json:"done,omitzero"`
	Existed bool `json:"existed,omitzero"` // The key had a value.
}

// At returns the entry without what has expired by a time.
func (e Entry) At(now int64) Entry {
	if e.Expires != 0 && e.Expires <= now {
		return Entry{}
	}
	if e.Turn.Until <= now {
		e.Turn = Turn{}
	}
	return e
}

// Empty reports whether there is nothing to keep.
func (e Entry) Empty() bool { return e.Version == "" && e.Turn.Until == 0 }

// After returns the entry after a write. Temporal's histories depend on what it decides.
func (e Entry) After(w Write) (Entry, Written) {
	e = e.At(w.Now)
	c := w.If
	waits := c != nil && e.Turn.Before(c.Turn.Since)
	written := Written{Done: c == nil || !c.Leave && !waits && c.Version == e.Version, Existed: e.Version != ""}
	switch {
	case c == nil || waits:
	case !written.Done && !c.Leave && c.Turn.Until != 0:
		e.Turn = c.Turn
	case e.Turn.Since == c.Turn.Since:
		e.Turn = Turn{}
	}
	switch {
	case written.Done && w.Value == nil:
		e = Entry{Turn: e.Turn}
	case written.Done:
		if !written.Existed { // Otherwise the first writer may have known of a secret in the key that this one does not.
			e.Label = w.Label
		}
		e.Value, e.Version, e.Expires = w.Value, w.ID, w.Expires
	}
	if e.Version == "" {
		e.Expires = e.Turn.Until
	}
	return e, written
}
