package mcp

import "sync"

// users counts the requests that have a connection, so that those under way can finish on one
// that takes no more.
type users struct {
	mu     sync.Mutex
	count  int
	closed bool
}

func (u *users) enter() (admitted bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if !u.closed {
		u.count++
	}
	return !u.closed
}

// leave reports whether the last has left a retired connection.
func (u *users) leave() (last bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.count--
	return u.closed && u.count == 0
}

// retire is for one who has entered.
func (u *users) retire() {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.closed = true
}

func (u *users) retired() bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.closed
}
