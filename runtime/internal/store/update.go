package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

const (
	// An update asks for a turn once it has lost so often, and gives up once it has lost mostLosses times.
	lossesBeforeTurn, mostLosses = 4, 200

	// A turn lasts for twice the latest try and a margin, or at most for longestTurn.
	turnMargin, longestTurn = 500 * time.Millisecond, time.Minute

	shortestPause, longestPause = 2 * time.Millisecond, 2 * time.Second
)

// Update is a compare-and-set. Its user calls Read and then Write, again until that succeeds, or
// else ends with Leave. Between the calls, no key is locked.
type Update struct {
	stores    *Stores
	name, key string
	ttl       time.Duration

	read   driver.Entry
	began  time.Time // That of the latest try.
	turn   driver.Turn
	losses int
}

// Update begins one. If ttl is zero, the key keeps its expiry.
func (s *Stores) Update(name, key string, ttl time.Duration) *Update {
	return &Update{stores: s, name: name, key: key, ttl: ttl, turn: driver.Turn{Since: s.now()}}
}

// Read returns the key's value, once no update that began earlier has the turn.
func (u *Update) Read(ctx context.Context) (v any, found bool, err error) {
	err = u.stores.with(ctx, u.name, u.key, func(p place) (err error) {
		for waits := 0; ; waits++ {
			u.began = p.world.Now()
			if u.read, err = p.read(ctx); err != nil {
				return err
			} else if !u.read.Turn.Before(u.turn.Since) {
				v, found, err = p.valueOf(u.read)
				return err
			}
			if err := p.pause(ctx, u.began, min(waits, 4)); err != nil {
				return err
			}
		}
	})
	return v, found, err
}

// Write stores a value, unless the key has changed since Read.
func (u *Update) Write(ctx context.Context, v any) (done bool, err error) {
	err = u.stores.with(ctx, u.name, u.key, func(p place) error {
		w, err := p.setting(v, u.ttl)
		if err != nil {
			return err
		}
		if u.ttl == 0 && u.read.Version != "" {
			w.Expires = u.read.Expires
		}
		now := p.world.Now()
		if u.losses+1 >= lossesBeforeTurn {
			u.turn.Until = now.Add(min(2*now.Sub(u.began)+turnMargin, longestTurn)).UnixMicro()
		}
		w.If = &driver.Condition{Version: u.read.Version, Turn: u.turn}
		written, err := p.write(ctx, w)
		if done = written.Done; done || err != nil {
			return err
		}
		if u.losses++; u.losses == mostLosses {
			return fmt.Errorf("the update has given up, as the key was written during each of its %d tries", mostLosses)
		} else if u.losses < lossesBeforeTurn { // After that it may have the turn, which keeps others waiting.
			return p.pause(ctx, now, 2*u.losses)
		}
		return nil
	})
	return done, err
}

// Leave gives up the turn, if the update has it.
func (u *Update) Leave(ctx context.Context) error {
	if u.read.Turn.Since != u.turn.Since {
		return nil
	}
	return u.stores.with(ctx, u.name, u.key, func(p place) error {
		_, err := p.write(ctx, driver.Write{If: &driver.Condition{Turn: u.turn, Leave: true}})
		return err
	})
}

// pause waits about as long as a request has taken, doubled so many times. So it suits a disk and a cluster alike.
func (s *Stores) pause(ctx context.Context, requested time.Time, doublings int) error {
	most := min(max(s.world.Now().Sub(requested), shortestPause)<<doublings, longestPause)
	return s.world.Sleep(ctx, most/2+rand.N(most/2))
}
