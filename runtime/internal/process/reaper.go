package process

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// reaperScript sleeps until its input ends, which is when this process does, by whatever means. It
// then kills the sessions that are listed in its file 3: each one's own group at once, and the other
// groups where /proc shows them. It starts no program, so it works at a limit of processes too.
const reaperScript = `
trap '' HUP INT TERM
read -r _
sessions=
while read -r session _; do
	[ "${session:-0}" = 0 ] && continue
	kill -s KILL -- "-$session"
	sessions="$sessions $session "
done <&3
[ "$sessions" ] && read -r self _ </proc/self/stat && [ "$self" = $$ ] || exit
for round in 1 2 3 4 5 6 7 8; do
	found=
	for file in /proc/[0-9]*/stat; do
		read -r stat <"$file" || continue
		set -- ${stat##*) } # The state, the parent, the group, the session, and many more.
		[ $# -gt 20 ] || continue
		case $sessions in *" $4 "*) kill -s KILL -- "-$3" && [ "$1" != Z ] && found=yes ;; esac
	done
	[ "$found" ] || exit
done
`

// reaper is a shell that kills the running commands if this process dies.
type reaper struct {
	// list is a file, since waking the shell for each command would cost a tenth of a short one's time.
	list  *os.File
	shell *exec.Cmd // Nil unless it has been started.
	stdin *os.File  // Nothing is written to it. It is kept open for as long as the shell lives.
}

// hasDied tells by the shell's input having no reader.
func (r *reaper) hasDied() bool {
	pipe := []unix.PollFd{{Fd: int32(r.stdin.Fd()), Events: unix.POLLOUT}}
	_, err := unix.Poll(pipe, 0)
	return err == nil && pipe[0].Revents&(unix.POLLERR|unix.POLLHUP) != 0
}

// ensure starts the shell, unless it is running. It may have been killed, or have failed to start.
func (r *reaper) ensure() error {
	if r.shell != nil {
		if !r.hasDied() {
			return nil
		}
		_, _ = r.stdin.Close(), r.shell.Wait() // It may have been collected with the orphans.
		r.shell = nil
	}
	if r.list == nil {
		list, err := namelessFile()
		if err != nil {
			return err
		}
		r.list = list
	}
	prepareToListProcesses()
	theirs, ours, err := os.Pipe()
	if err != nil {
		return err
	}
	defer func() { _ = theirs.Close() }()
	cmd := exec.Command("/bin/sh", "-c", reaperScript, "nexus-reaper")
	cmd.Stdin, cmd.ExtraFiles, cmd.Dir, cmd.Env, cmd.SysProcAttr = theirs, []*os.File{r.list}, "/", []string{}, &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		_ = ours.Close()
		return err
	}
	r.shell, r.stdin = cmd, ours
	return nil
}
