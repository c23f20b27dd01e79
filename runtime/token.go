package runtime

import (
	"sync"

	"github.com/nexus/nexus/runtime/internal/journal"
)

// Token is what is kept of a named token. Its fields may change.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Token = journal.Token

// Tokens returns the named tokens of the state folder, whatever the driver. The methods of its result may change.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) Tokens() (journal.Tokens, error) {
	var keeper journalKeeper = &e.spare
	if own, ok := e.driver.(journalKeeper); ok {
		keeper = own
	}
	j, err := keeper.Journal()
	return j.Tokens(), err
}

type journalKeeper interface {
	Journal() (*journal.Journal, error)
}

// spareJournal is the state folder's, for an engine whose driver keeps its runs elsewhere.
type spareJournal struct {
	dir     string
	mu      sync.Mutex
	journal *journal.Journal // Nil until it is needed.
}

func (s *spareJournal) Journal() (_ *journal.Journal, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.journal == nil {
		s.journal, err = journal.Open(s.dir)
	}
	return s.journal, err
}

func (s *spareJournal) close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.journal == nil {
		return nil
	}
	return s.journal.Close()
}
