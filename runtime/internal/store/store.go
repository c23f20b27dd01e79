// Package store is what stores do alike on every driver: limits, secrets, updates and drafts.
package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
	"github.com/nexus/nexus/runtime/world"
)

// The limits, in bytes. That of a value is of its JSON.
const maxName, maxKey, maxValue = 128, 512, 256 << 10

// Stores is the stores as one script or command sees them. It is safe for concurrent use.
type Stores struct {
	entries driver.Stores
	secrets *secret.Set // If it is nil, those that are read come masked.
	world   world.World
}

// New returns the stores of a driver. With none, they are empty and in memory.
func New(entries driver.Stores, secrets *secret.Set, w world.World) *Stores {
	if entries == nil {
		entries = new(draft)
	}
	return &Stores{entries, secrets, w}
}

// Key is one that has a value.
type Key struct {
	Text    string
	Expires time.Time // Zero for never.

	hash string
}

// CheckName returns why a store cannot have a name, or nil.
func (*Stores) CheckName(name string) error { return checkLine("the store's name", name, maxName) }

// Get returns a key's value, if it has one.
func (s *Stores) Get(ctx context.Context, name, key string) (v any, found bool, err error) {
	err = s.with(ctx, name, key, func(p place) error {
		e, err := p.read(ctx)
		if err == nil {
			v, found, err = s.valueOf(e)
		}
		return err
	})
	return v, found, err
}

func (s *Stores) valueOf(e driver.Entry) (v any, found bool, err error) {
	if found = e.Version != ""; found {
		err = s.codec().Unmarshal(e.Value, &v)
	}
	return v, found, err
}

// Set gives a key a value, for ever if ttl is zero.
func (s *Stores) Set(ctx context.Context, name, key string, v any, ttl time.Duration) error {
	return s.with(ctx, name, key, func(p place) error {
		w, err := p.setting(v, ttl)
		if err == nil {
			_, err = p.write(ctx, w)
		}
		return err
	})
}

// Delete removes a key, and reports whether it had a value.
func (s *Stores) Delete(ctx context.Context, name, key string) (existed bool, err error) {
	err = s.with(ctx, name, key, func(p place) error {
		written, err := p.write(ctx, driver.Write{})
		existed = written.Existed
		return err
	})
	return existed, err
}

// Keys returns those that start with a prefix, in the order of their bytes. A secret in one is masked
// if it is missing, or has changed since.
func (s *Stores) Keys(ctx context.Context, name, prefix string) ([]Key, error) {
	if err := s.CheckName(name); err != nil {
		return nil, err
	}
	keys, err := s.keys(ctx, name)
	if err != nil {
		return nil, s.secrets.Error(fmt.Errorf("store %q: %w", name, err))
	}
	return slices.DeleteFunc(keys, func(k Key) bool { return !strings.HasPrefix(k.Text, prefix) }), nil
}

func (s *Stores) keys(ctx context.Context, name string) (keys []Key, err error) {
	entries, err := s.entriesFor(ctx).ListEntries(ctx, hashOf(name))
	if err != nil {
		return nil, err
	}
	revealing, masking, now := s.codec(), codec.New(nil, codec.Masked), s.now()
	for hash, e := range entries {
		if e.At(now).Version == "" {
			continue
		}
		k := Key{hash: hash}
		if revealing.Unmarshal(e.Label, &k.Text) != nil || hashOf(k.Text) != hash {
			if err := masking.Unmarshal(e.Label, &k.Text); err != nil {
				return nil, err
			}
		}
		if e.Expires != 0 {
			k.Expires = time.UnixMicro(e.Expires)
		}
		keys = append(keys, k)
	}
	slices.SortFunc(keys, func(a, b Key) int { return strings.Compare(a.Text+"\x00"+a.hash, b.Text+"\x00"+b.hash) })
	return keys, nil
}

func (s *Stores) now() int64 { return s.world.Now().UnixMicro() }

func (s *Stores) codec() *codec.Codec {
	if s.secrets == nil {
		return codec.New(nil, codec.Masked)
	}
	return codec.New(s.secrets, func(ref secret.Ref) (string, error) {
		text, err := s.secrets.Reveal(ref)
		if err != nil {
			return "", codec.Lack(err)
		}
		return text, nil
	})
}

// place is a key of a store.
type place struct {
	*Stores
	store, key string // Their hashes.
	text       string // The key itself.
}

// with checks a name and a key, and puts both into the error of do.
func (s *Stores) with(ctx context.Context, name, key string, do func(place) error) (err error) {
	if err := s.CheckName(name); err != nil {
		return err
	}
	if err := checkLine("the key", key, maxKey); err != nil {
		return s.secrets.Error(fmt.Errorf("store %q: %w", name, err))
	}
	p := place{s, hashOf(name), hashOf(key), key}
	if strings.Contains(key, "[secret ") { // A key can be named as it is listed.
		var keys []Key
		keys, err = s.keys(ctx, name)
		if i := slices.IndexFunc(keys, func(k Key) bool { return k.Text == key }); i >= 0 {
			p.key = keys[i].hash
		}
	}
	if err == nil {
		err = do(p)
	}
	if err != nil {
		return s.secrets.Error(fmt.Errorf("store %q, key %q: %w", name, key, err))
	}
	return nil
}

func (p place) read(ctx context.Context) (driver.Entry, error) {
	e, err := p.entriesFor(ctx).ReadEntry(ctx, p.store, p.key)
	return e.At(p.now()), err
}

func (p place) write(ctx context.Context, w driver.Write) (driver.Written, error) {
	if ctx.Err() != nil {
		return driver.Written{}, context.Cause(ctx)
	}
	w.ID, w.Key, w.Now = rand.Text(), p.key, p.now()
	return p.entriesFor(ctx).WriteEntry(ctx, p.store, w)
}

// setting returns the write that gives the key a value.
func (p place) setting(v any, ttl time.Duration) (w driver.Write, err error) {
	if v, err = value.Normalize(v); err != nil {
		return w, badInput(err)
	}
	c := p.codec()
	w.Label, _ = c.Marshal(p.text) // Any string encodes.
	if w.Value, err = c.Marshal(v); len(w.Value) > maxValue {
		err = badInput(fmt.Errorf("the value has %d bytes as JSON, which is past the limit of %d KiB", len(w.Value), maxValue>>10))
	}
	if ttl > 0 {
		w.Expires = p.world.Now().Add(ttl).UnixMicro()
	}
	return w, err
}

func checkLine(what, text string, most int) error {
	switch {
	case text == "":
		return badInput(errors.New(what + " is empty"))
	case len(text) > most:
		return badInput(fmt.Errorf("%s has %d bytes, which is past the limit of %d", what, len(text), most))
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return badInput(errors.New(what + " is not one line of text"))
	}
	return nil
}

func badInput(err error) error { return tool.Mark(err, driver.ErrInput) }

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}
