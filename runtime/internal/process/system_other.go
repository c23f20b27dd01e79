//go:build !linux

package process

import (
	"os"
	"syscall"
)

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// running reports whether a member of the group still runs. A signal can tell here, as the system
// collects orphaned zombies at once.
func (g group) running() bool { return g.signal(0) }

func namelessFile() (*os.File, error) {
	file, err := os.CreateTemp("", "nexus")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}
