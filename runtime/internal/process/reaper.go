package process

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync"
	"syscall"
)

// reaperScript sleeps until its input ends, which is when this process does, by whatever means.
// It then kills the process groups that are listed in its file 3.
const reaperScript = `
trap '' HUP INT TERM
read -r _
while read -r group; do [ -z "$group" ] || kill -s KILL -- "-$group"; done <&3
`

// reaper is a shell that kills the running commands if this process dies. Otherwise a command
// could still be running when a resumed run makes its call again.
type reaper struct {
	stdin *os.File // Nothing is written to it. It is kept open for as long as this process lives.
	// list has a line of a fixed width for each running command. It is a file, since waking the
	// shell for each command would cost a tenth of a short one's time.
	list *os.File

	mu    sync.Mutex
	taken []bool // Which lines of the list are in use.
}

var theReaper = sync.OnceValues(func() (*reaper, error) {
	list, err := namelessFile()
	if err != nil {
		return nil, err
	}
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	cmd := exec.Command("/bin/sh", "-c", reaperScript, "nexus-reaper")
	cmd.Stdin, cmd.ExtraFiles, cmd.Dir, cmd.Env, cmd.SysProcAttr = r, []*os.File{list}, "/", []string{}, &syscall.SysProcAttr{Setsid: true}
	return &reaper{stdin: w, list: list}, cmd.Start()
})

// startWatched starts a command that dies with this process, until unwatch is called.
func startWatched(cmd *exec.Cmd) (unwatch func(), err error) {
	r, err := theReaper()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	line := slices.Index(r.taken, false)
	if line < 0 {
		line, r.taken = len(r.taken), append(r.taken, false)
	}
	r.write(line, fmt.Sprint(cmd.Process.Pid))
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.write(line, "")
	}, nil
}

func (r *reaper) write(line int, group string) {
	const width = 16
	r.taken[line] = group != ""
	_, _ = r.list.WriteAt(fmt.Appendf(nil, "%*s\n", width-1, group), int64(line*width)) // The command runs all the same.
}
