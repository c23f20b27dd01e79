package main

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// devCluster is Temporal's dev server on loopback, and nexus-temporal under the name nexus.
type devCluster struct {
	address, bin string
}

func startCluster(t *testing.T) *devCluster {
	skipIfShort(t, "starts Temporal")
	if _, err := exec.LookPath("temporal"); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("this needs the program temporal, which is conda-forge's temporalio-cli")
	}
	c := &devCluster{address: freeAddress(t), bin: t.TempDir()}
	host, port, _ := net.SplitHostPort(c.address)
	server := exec.Command("temporal", "server", "start-dev", "--headless", "--ip", host, "--port", port, "--log-level", "never",
		"--dynamic-config-value", "system.numConsecutiveWorkflowTaskProblemsToTriggerSearchAttribute=2", // The usual five take a minute.
		"--dynamic-config-value", "limit.historyCount.suggestContinueAsNew=150") // So that short runs cross one too.
	background(t, server)
	build := exec.Command("go", "build", "-o", filepath.Join(c.bin, "nexus"), fmt.Sprint("-race=", racing()), "../nexus-temporal")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if !eventually(func() bool { return c.command("", "none", "runs").Run() == nil }) {
		t.Fatal("the dev server does not come up")
	}
	return c
}

func racing() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func freeAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer func() { _ = listener.Close() }()
	return listener.Addr().String()
}

// background starts a program that is killed when the test ends.
func background(t testing.TB, cmd *exec.Cmd) {
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // It may have ended.
		_ = cmd.Wait()
	})
}

// env has the dev server for the only cluster, whatever the user's own settings say.
func (c *devCluster) env(base []string, queue string) []string {
	base = slices.DeleteFunc(slices.Clone(base), func(setting string) bool { return strings.HasPrefix(setting, "TEMPORAL_") })
	return append(base, "TEMPORAL_CONFIG_FILE="+os.DevNull, "TEMPORAL_ADDRESS="+c.address, "TEMPORAL_TASK_QUEUE="+queue)
}

func (c *devCluster) command(dir, queue string, args ...string) *exec.Cmd {
	cmd := nexusIn(dir, args...)
	cmd.Path, cmd.Env = filepath.Join(c.bin, "nexus"), c.env(cmd.Env, queue)
	return cmd
}

// fleet is a task queue of a test's own, and a folder that its clients and workers share.
type fleet struct {
	*devCluster
	t          *testing.T
	dir, queue string
}

func (c *devCluster) fleet(t *testing.T, script string) *fleet {
	t.Parallel()
	f := &fleet{c, t, t.TempDir(), rand.Text()}
	write(t, f.dir, "main.lua", script)
	return f
}

type worker struct {
	*exec.Cmd
	log    lockedBuffer
	blocks bool // It is to block a run, which the SDK logs as a panic.
}

// worker starts one whose commands have its name in $WORKER.
func (f *fleet) worker(name string, args ...string) *worker {
	w := &worker{Cmd: f.command(f.dir, f.queue, append([]string{"worker"}, args...)...)}
	w.Env = append(w.Env, "WORKER="+name, "TOKEN="+workersSecret)
	w.start(f.t)
	return w
}

const workersSecret = `only "the" workers/know`

func (w *worker) start(t testing.TB) {
	w.Stdout, w.Stderr = &w.log, &w.log
	background(t, w.Cmd)
	t.Cleanup(func() {
		if log := w.log.String(); t.Failed() || strings.Contains(log, "DATA RACE") || strings.Contains(log, "panic") != w.blocks {
			t.Errorf("a worker's log ends:\n%s", log[max(0, len(log)-4000):])
		}
	})
}

func (w *worker) stop(t testing.TB, signal syscall.Signal) {
	check(t, w.Process.Signal(signal))
	if err := w.Wait(); signal == syscall.SIGTERM {
		check(t, err)
	}
}

// begin starts a command, and returns a function that waits for its exit code and gives its result.
func (f *fleet) begin(args ...string) (end func(code int) answer) {
	cmd := f.command(f.dir, f.queue, append(args, "--json")...)
	var stdout, stderr lockedBuffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	check(f.t, cmd.Start())
	ctx, cancel := context.WithTimeout(f.t.Context(), 3*patience)
	context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })
	return func(code int) answer {
		f.t.Helper()
		_ = cmd.Wait()
		if cancel(); cmd.ProcessState.ExitCode() != code {
			f.t.Fatalf("%v exits with %d, want %d\n%.3000s\n%.3000s", args, cmd.ProcessState.ExitCode(), code, &stdout, &stderr)
		}
		return answerOf(stdout.String(), stderr.String())
	}
}

func (f *fleet) do(code int, args ...string) answer {
	f.t.Helper()
	return f.begin(args...)(code)
}

// temporal runs Temporal's own tool on a workflow.
func (f *fleet) temporal(verb, run string, args ...string) string {
	cmd := exec.Command("temporal", append([]string{"workflow", verb, "--workflow-id", run, "--output", "json"}, args...)...)
	cmd.Env = f.env(os.Environ(), f.queue)
	output, err := cmd.CombinedOutput()
	if err != nil {
		f.t.Fatalf("temporal workflow %s: %v\n%s", verb, err, output)
	}
	return string(output)
}

func answerOf(stdout, stderr string) (a answer) {
	_ = json.Unmarshal([]byte(stdout), &a) // A list, or nothing, leaves it empty.
	a.Body = stdout + stderr
	return a
}

// history returns a workflow's first or latest history, with its payloads decoded after it.
func (f *fleet) history(run string, args ...string) string {
	return decodePayloads(f.temporal("show", run, args...))
}

func decodePayloads(text string) string {
	for _, match := range regexp.MustCompile(`"data": "([^"]*)"`).FindAllStringSubmatch(text, -1) {
		data, _ := base64.StdEncoding.DecodeString(match[1])
		text += "\n" + string(data)
	}
	return text
}

func (f *fleet) serve() *served {
	return startServerBy(f.t, f.command(f.dir, f.queue, serveArgs("main.lua", "--state-dir", f.t.TempDir())...))
}
