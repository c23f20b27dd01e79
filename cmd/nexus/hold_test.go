package main

import (
	"fmt"
	"os"
	ossignal "os/signal"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// hold is a program that is hard to stop: it has a process group of its own, and ignores TERM. It
// keeps NAME.lock locked while it lives, and creates the file NAME once it does.
func hold() {
	ossignal.Ignore(syscall.SIGTERM)
	lock := flock.New(os.Args[1] + ".lock")
	if syscall.Setpgid(0, 0) != nil || lock.Lock() != nil || os.WriteFile(os.Args[1], nil, 0o600) != nil {
		os.Exit(1)
	}
	time.Sleep(2 * patience)
	_ = lock.Unlock()
}

// gone fails if the program hold is still running with that name.
func gone() {
	if free, _ := flock.New(os.Args[1] + ".lock").TryLock(); !free {
		fmt.Fprintln(os.Stderr, "gone:", os.Args[1], "is still held")
		os.Exit(1)
	}
}
