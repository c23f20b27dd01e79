//go:build !linux

package tool

import (
	"os"
	"syscall"
)

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// groupLives adds nothing to a signal here, where the system collects dead orphans at once.
func groupLives(int) bool { return true }

func namelessFile() (*os.File, error) {
	file, err := os.CreateTemp("", "nexus")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}
