package driver

import "testing"

func TestTheOldestLoserHasTheTurn(t *testing.T) {
	update := func(version string, since, until int64) *Condition {
		return &Condition{Version: version, Turn: Turn{since, until}}
	}
	var e Entry
	for _, step := range []struct {
		what string
		now  int64
		when *Condition
		done bool
		turn int64
	}{
		{"a", 10, nil, true, 0},
		{"a loser asks for the turn", 10, update("", 5, 20), false, 5},
		{"a later update waits", 10, update("a", 6, 20), false, 5},
		{"an earlier loser takes the turn", 10, update("", 4, 20), false, 4},
		{"b", 10, nil, true, 4},
		{"only its owner gives it up", 10, &Condition{Turn: Turn{Since: 3}, Leave: true}, false, 4},
		{"c", 10, update("b", 4, 20), true, 0},
		{"one that dies asks for it", 10, update("b", 5, 20), false, 5},
		{"it lapses", 20, update("c", 6, 0), true, 0},
	} {
		var written Written
		e, written = e.After(Write{ID: step.what, Now: step.now, Value: []byte("1"), If: step.when})
		if written.Done != step.done || e.Turn.Since != step.turn {
			t.Fatalf("%s: done is %v, and the turn is that of %d", step.what, written.Done, e.Turn.Since)
		}
	}
}
