package process

import (
	"math"
	"os"
	"path"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

const (
	// spareThreads are for system calls that block, beyond the threads that run Go.
	spareThreads = 32
	// A limit of processes is thought to be in reach if it is below lowLimit, or with manyCommands at once.
	lowLimit, manyCommands = 10_000, 32
)

// reserveThreads makes threads while there is room for them. They count against a limit of processes,
// and Go aborts if it needs one after commands have used that up. It keeps the idle ones for ever.
func reserveThreads(commands int) {
	if room := roomUnderLimits(); room < lowLimit || commands >= manyCommands {
		reserving.Do(func() { makeThreads(min(runtime.GOMAXPROCS(0)+spareThreads, room/2)) })
	}
}

var reserving sync.Once

func makeThreads(count int) {
	var locked, unlocked sync.WaitGroup
	locked.Add(count)
	for range count {
		unlocked.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			locked.Done()
			locked.Wait()
		})
	}
	unlocked.Wait()
}

// roomUnderLimits is how many more processes there could be when the first command started.
var roomUnderLimits = sync.OnceValue(func() int { return max(0, min(roomForUser(), roomInCgroups())) })

func roomForUser() int {
	var limit unix.Rlimit
	uid := os.Getuid()
	if unix.Getrlimit(unix.RLIMIT_NPROC, &limit) != nil || limit.Cur >= lowLimit || uid == 0 {
		return math.MaxInt
	}
	room := int(limit.Cur)
	pids, _ := allProcesses()
	for _, pid := range pids {
		// The folder has a link for each thread, besides the usual two.
		if tasks := new(syscall.Stat_t); syscall.Stat(procPath(pid, "task"), tasks) == nil && int(tasks.Uid) == uid {
			room -= int(tasks.Nlink) - 2
		}
	}
	return room
}

func roomInCgroups() int {
	room := math.MaxInt
	groups, _ := os.ReadFile("/proc/self/cgroup") // There may be none.
	for line := range strings.Lines(string(groups)) {
		_, line, _ = strings.Cut(strings.TrimSpace(line), ":")
		controller, group, _ := strings.Cut(line, ":")
		if controller != "" && controller != "pids" { // Version 2 names no controller.
			continue
		}
		root := path.Join("/sys/fs/cgroup", controller)
		for dir := path.Join(root, group); strings.HasPrefix(dir, root); dir = path.Dir(dir) {
			if limit, limited := numberIn(dir + "/pids.max"); limited {
				used, _ := numberIn(dir + "/pids.current")
				room = min(room, limit-used)
			}
		}
	}
	return room
}

func numberIn(file string) (n int, ok bool) {
	text, _ := os.ReadFile(file)
	n, err := strconv.Atoi(strings.TrimSpace(string(text)))
	return n, err == nil
}
