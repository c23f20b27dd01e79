package temporal

import (
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// incoming is a letter that the machine has yet to read.
type incoming struct {
	planexec.Letter
	size int
}

func (w *run) receiveParcel(p parcel) {
	if p.Dismiss {
		w.Dismissed, w.changed = true, true
	}
	for _, encoded := range p.Letters {
		l := incoming{size: len(encoded)}
		if err := w.lines.Unmarshal(encoded, &l.Letter); err != nil {
			w.block(fmt.Errorf("has a letter that cannot be read: %w", err))
		}
		if l.Lock != nil {
			w.hearLock(p.Lock, l.Lock)
		}
		w.receiveLetter(l)
	}
}

// receiveLetter keeps letters in the order of their arrival, whatever their senders' clocks say.
func (w *run) receiveLetter(l incoming) {
	w.lastSent = max(w.lastSent, l.Sent)
	w.arrive(arrival{at: time.UnixMicro(w.lastSent), letter: &l})
}

// takeLetters removes the letters from the arrivals, as many as one input has room for.
func takeLetters(arrivals []arrival) (letters []planexec.Letter) {
	size := 0
	for i, a := range arrivals {
		if a.letter == nil {
			continue
		}
		if size += a.letter.size; size > maxPayload/2 && letters != nil {
			break
		}
		letters, arrivals[i] = append(letters, a.letter.Letter), arrival{}
	}
	return letters
}
