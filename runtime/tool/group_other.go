//go:build !linux

package tool

import "syscall"

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// groupLives adds nothing to a signal here, where the system collects dead orphans at once.
func groupLives(int) bool { return true }
