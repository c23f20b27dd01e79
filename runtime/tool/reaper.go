package tool

import (
	"fmt"
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// reaperScript keeps a list of process groups, and kills them when its input ends, which is when
// this process does, by whatever means.
const reaperScript = `
trap '' HUP INT TERM
groups=' '
while read -r sign group; do
	case $sign$groups in
	+*) groups="$groups$group " ;;
	*" $group "*) groups="${groups% $group *} ${groups#* $group }" ;;
	esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
`

// reaper keeps commands from outliving this process, and so from running beside their own repeat.
var reaper = sync.OnceValues(func() (*os.File, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	cmd := exec.Command("/bin/sh", "-c", reaperScript, "nexus-reaper")
	cmd.Stdin, cmd.Dir, cmd.Env, cmd.SysProcAttr = r, "/", []string{}, &syscall.SysProcAttr{Setsid: true}
	return w, cmd.Start()
})

// startWatched starts a command that dies with this process, until unwatch is called.
func startWatched(cmd *exec.Cmd) (unwatch func(), err error) {
	list, err := reaper()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	// If somebody has killed the reaper, the command runs all the same.
	_, _ = fmt.Fprintln(list, "+", cmd.Process.Pid)
	return func() { _, _ = fmt.Fprintln(list, "-", cmd.Process.Pid) }, nil
}
