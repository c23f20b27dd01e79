package process

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// EndLeftovers kills what is left of the commands of dead processes that kept [Notes] in a state
// folder. It waits for those of the run, and of no run. After an error, one of the run's may still be running.
// Notes that this process can never read count as none; [CheckNotes] tells of those.
func EndLeftovers(stateDir, run string) error {
	if stateDir == "" {
		return nil
	}
	files, err := os.ReadDir(notesDir(stateDir))
	if outOfReach(err) {
		return nil
	}
	for _, file := range files {
		if name := file.Name(); file.Type().IsRegular() && isNotesName(name) && !strings.Contains(name, ownMark()) {
			err = errors.Join(err, endNoted(filepath.Join(notesDir(stateDir), name), run))
		}
	}
	return err
}

// CheckNotes returns the reason, if any, that [EndLeftovers] cannot look into a state folder.
func CheckNotes(stateDir string) error {
	if _, err := os.ReadDir(notesDir(stateDir)); stateDir != "" && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// outOfReach tells a path that is missing or forbidden from a passing failure, such as a lack of descriptors.
func outOfReach(err error) bool {
	lasting := []error{fs.ErrNotExist, fs.ErrPermission, syscall.ENOTDIR, syscall.ELOOP, syscall.ENAMETOOLONG}
	return slices.ContainsFunc(lasting, func(target error) bool { return errors.Is(err, target) })
}

func endNoted(path, run string) error {
	text, dead, err := readIfDead(path)
	if !dead {
		return err
	}
	prefix, err := placePrefix()
	if err != nil {
		return err
	}
	if !strings.HasPrefix(filepath.Base(path), prefix) {
		text = "" // Its ids are those of an earlier boot, or of another container.
	}
	gone := true
	for line := range strings.Lines(text) {
		e, ok := parseLine(strings.TrimLeft(line, "\x00")) // A failed write leaves a hole.
		if !ok {
			continue
		}
		var patience time.Duration
		if e.run == hash(run) || e.run == hash("") {
			patience = killPatience
		}
		for _, s := range e.sessions() {
			left := s.kill(patience)
			if gone = gone && left == nil; left != nil && e.run == hash(run) {
				err = fmt.Errorf("process %d is left of its interrupted command, and cannot be killed; end it, and try again", left[0].pid)
			}
		}
	}
	if gone {
		_ = os.Remove(path) // Another process may have been quicker.
	}
	return err
}

// readIfDead reads a file of notes, unless its process still lives.
func readIfDead(path string) (text string, dead bool, err error) {
	file, err := os.Open(path)
	if outOfReach(err) {
		return "", false, nil
	} else if err != nil {
		return "", false, err
	}
	defer func() { _ = file.Close() }()
	lock := syscall.Flock_t{Type: syscall.F_WRLCK}
	if err := syscall.FcntlFlock(file.Fd(), syscall.F_GETLK, &lock); err != nil || lock.Type != syscall.F_UNLCK {
		return "", false, err
	}
	data, err := io.ReadAll(file)
	return string(data), err == nil, err
}

// sessions returns what is left of the command. It never has a session that only got the same id later.
func (e entry) sessions() (sessions []session) {
	if e.session > 0 {
		if e.owns(e.session.members()) {
			return []session{e.session}
		}
		return nil
	}
	// Nexus died as the command started, so only its mark is known.
	pids, _ := allProcesses()
	own, _ := unix.Getsid(0)
	for _, pid := range pids {
		if id, err := unix.Getsid(pid); err == nil && id > 0 && id != own && e.marks(pid) {
			sessions = append(sessions, session(id))
		}
	}
	return sessions
}

// owns reports whether the members of the session with the entry's id are the command's. The first
// member has that id as its own. If it has gone, the others are known by the mark, or by being too
// old for a session that began after the command's had ended and the system had run through its ids.
func (e entry) owns(members []member) bool {
	if i := slices.IndexFunc(members, func(m member) bool { return m.pid == int(e.session) }); i >= 0 {
		return members[i].started <= e.started
	}
	return slices.ContainsFunc(members, func(m member) bool { return m.started <= e.seen+refreshInterval || e.marks(m.pid) })
}

func (e entry) marks(pid int) bool { return bytes.Contains(environment(pid), []byte(e.variable())) }
