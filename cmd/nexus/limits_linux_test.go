package main

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// asProcessOne has a command run as the first process of a new namespace.
func asProcessOne(t *testing.T, cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWPID,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: 1, HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: 1, HostID: os.Getgid(), Size: 1}},
	}
	trial := exec.Command("true")
	if trial.SysProcAttr = cmd.SysProcAttr; trial.Run() != nil {
		t.Skip("this system allows no new namespaces")
	}
}

func TestAsProcessOneOrphansAreCollected(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	// A zombie still takes a signal. The steps' own exit codes must not be taken with the orphans'.
	write(t, dir, "main.lua", `nexus.step("a", { each = { 1, 2, 3, 4, 5, 6, 7, 8 }, parallel = 8, sh = "await go >/dev/null 2>&1 & echo $!" })
nexus.step("b", { inputs = { pids = nexus.from("a") }, timeout = "1m", sh = [[
  touch go
  for pid in $(echo "$pids" | tr -c 0-9 ' '); do while kill -0 $pid 2>/dev/null; do sleep 0.01; done; done
  echo $PPID]] })`)
	cmd := nexusIn(dir, "run", "main.lua", "-q")
	asProcessOne(t, cmd)
	output, err := cmd.CombinedOutput()
	same(t, "the output", string(output), "1\n")
	check(t, err)
}

const manyCommands = `local items = {} for i = 1, 100 do items[i] = i end
nexus.step("many", { match = "many", each = items, parallel = 100, keep_going = true, timeout = "5s", sh = { "sh", "-c", "exec sleep 1" } })
nexus.step("one", { match = "one", sh = "true" })`

func TestAServerOutlivesALimitOfDescriptors(t *testing.T) {
	skipIfShort(t, "starts many commands")
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", manyCommands)
	s := startServer(t, dir, "main.lua")
	check(t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_NOFILE, &unix.Rlimit{Cur: 64, Max: 64}, nil))
	has(t, s.want(200, "POST /v1/runs?wait=true", `{"goal": "many"}`).Body, "too many open files")
	same(t, "the next run", s.want(200, "POST /v1/runs?wait=true", `{"goal": "one"}`).Status, "completed")
}

// Threads count against a limit of processes, and Go aborts when it is refused one.
func TestRunningCommandsTakeNoThreads(t *testing.T) {
	skipIfShort(t, "starts many commands")
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `local items = {} for i = 1, 150 do items[i] = i end
nexus.step("many", { each = items, parallel = 150, sh = "echo >>began; exec sleep 600" })`)
	cmd := nexusIn(dir, "run", "main.lua")
	cmd.Env = append(cmd.Env, "GOMAXPROCS=2")
	background(t, cmd)
	if !eventually(func() bool { return strings.Count(read(dir, "began"), "\n") == 150 }) {
		t.Fatal("the commands do not begin")
	}
	threads, err := os.ReadDir("/proc/" + strconv.Itoa(cmd.Process.Pid) + "/task")
	if check(t, err); len(threads) < 32 || len(threads) > 75 {
		t.Errorf("it has %d threads, and should have some to spare but far fewer than commands", len(threads))
	}
}
