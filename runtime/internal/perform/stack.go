package perform

import "runtime"

// GrowStack gives a new goroutine at once the stack that a call will need. Growing it by halves
// from deep within takes a tenth of a short step's time.
//
//go:noinline
func GrowStack() {
	var room [6 << 10]byte
	runtime.KeepAlive(&room)
}
