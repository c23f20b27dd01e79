package driver

import (
	"errors"
	"reflect"
	"testing"
)

var errUnreadable = errors.New("unreadable")

// past implements [Earlier].
type past struct {
	sameKey, unended string
	queued           int

	keyErr, unendedErr, queueErr error
}

func (p past) SameKey() (run, digest string, err error) { return p.sameKey, "digest", p.keyErr }
func (p past) Unended() (string, error)                 { return p.unended, p.unendedErr }
func (p past) QueueHas(n int) (bool, error)             { return p.queued >= n, p.queueErr }

func TestAdmit(t *testing.T) {
	f := Firing{Alone: true, MaxQueued: 2, Key: Key{Name: "k"}, Mark: Mark{Series: "nightly"}}
	for name, c := range map[string]struct {
		past      past
		want      error
		movesMark bool
	}{
		"room":                     {past{queued: 1}, nil, true},
		"a repeat before a skip":   {past{sameKey: "first", unended: "other", queued: 2}, &Declined{Repeat: true, Run: "first", Digest: "digest"}, true},
		"a skip before no room":    {past{unended: "other", queued: 2}, &Declined{Skipped: true, Run: "other"}, true},
		"no room":                  {past{queued: 2}, &Declined{Full: true}, false},
		"the keys cannot be read":  {past{keyErr: errUnreadable}, errUnreadable, false},
		"the runs cannot be read":  {past{unendedErr: errUnreadable}, errUnreadable, false},
		"the queue cannot be read": {past{queueErr: errUnreadable}, errUnreadable, false},
	} {
		got := f.Admit(c.past)
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %#v, want %#v", name, got, c.want)
		}
		if moves := f.MovesMark(got); moves != c.movesMark {
			t.Errorf("%s: the mark moves: %v", name, moves)
		}
	}
}
