package journal

import (
	"database/sql"
	"slices"
	"time"
)

// exchange is a transaction in which runs are given signals and letters.
type exchange struct {
	*sql.Tx
	now       int64
	signalled []string // The run of each waiter that has been assigned a signal.
	written   []string // The run of each letter.
}

func newExchange(tx *sql.Tx) exchange { return exchange{Tx: tx, now: time.Now().UnixMicro()} }

// exchange is write for what may give runs something.
func (j *Journal) exchange(fn func(*exchange) error) error {
	var x exchange
	defer j.announce(&x) // If the write has failed, the runs only look in vain.
	return j.write(func(tx *sql.Tx) error {
		x = newExchange(tx)
		return fn(&x)
	})
}

// announce tells OnSignal and OnLetter of runs, once each.
func (j *Journal) announce(x *exchange) {
	tell := func(hear func(string), runs []string) {
		if hear != nil {
			for _, run := range slices.Compact(slices.Sorted(slices.Values(runs))) {
				hear(run)
			}
		}
	}
	tell(j.OnSignal, x.signalled)
	tell(j.OnLetter, x.written)
}
