package process

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stray starts a session that nothing supervises. Unless its first process stays, only a child is left of it.
func stray(t *testing.T, firstStays bool, env ...string) session {
	cmd := exec.Command("sh", "-c", "(echo; exec sleep 600) &")
	if firstStays {
		cmd.Args[2] += " wait"
	}
	cmd.Env, cmd.SysProcAttr = append(os.Environ(), env...), &syscall.SysProcAttr{Setsid: true}
	ready, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	_, err = ready.Read(make([]byte, 1))
	check(t, err)
	if !firstStays {
		check(t, cmd.Wait())
	}
	s := session(cmd.Process.Pid)
	t.Cleanup(func() {
		s.kill(time.Minute)
		_ = cmd.Wait() // It was killed, or has been waited for.
	})
	return s
}

func TestLeftoversAreToldFromStrangers(t *testing.T) {
	here, err := placePrefix()
	check(t, err)
	for name, c := range map[string]struct {
		firstStays, marked, starting bool
		age                          time.Duration // Of the note. An old one is of an earlier session with that id.
		elsewhere, wantEnded         bool
	}{
		"the command":               {firstStays: true, wantEnded: true},
		"its child":                 {wantEnded: true},
		"a child that it had later": {age: time.Minute, marked: true, wantEnded: true},
		"a command as it started":   {firstStays: true, starting: true, marked: true, wantEnded: true},
		"a stranger meanwhile":      {firstStays: true, starting: true},
		"a stranger with the id":    {firstStays: true, age: time.Minute},
		"that stranger's child":     {age: time.Minute},
		"a stranger after a reboot": {firstStays: true, elsewhere: true},
	} {
		t.Run(name, func(t *testing.T) {
			e, env := newEntry("run"), []string{}
			if c.marked {
				env = append(env, e.variable())
			}
			s := stray(t, c.firstStays, env...)
			if !c.starting {
				e.session, e.started = s, systemClock()-c.age
			}
			state, prefix := t.TempDir(), here
			if c.elsewhere {
				prefix = "0123456789abcdef-"
			}
			check(t, os.Mkdir(notesDir(state), 0o700))
			check(t, os.WriteFile(filepath.Join(notesDir(state), prefix+"dead"), e.appendLine(nil, systemClock()-c.age), 0o600))
			check(t, EndLeftovers(state, "run"))
			if ended := s.members() == nil; ended != c.wantEnded {
				t.Errorf("ended is %v", ended)
			}
			if left, _ := os.ReadDir(notesDir(state)); len(left) > 0 {
				t.Errorf("%v is left", left)
			}
		})
	}
}

func TestAMarkIsFoundWhileItsProcessStartsAnotherProgram(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it is about how /proc shows the variables")
	}
	for name, size := range map[string]int{"few variables": 0, "more than a buffer of them": 100_000} {
		t.Run(name, func(t *testing.T) {
			const again = `exec sh -c "$0" "$0"`
			e, cmd := newEntry("run"), exec.Command("sh", "-c", again, again)
			padding := "PADDING=" + strings.Repeat("x", size)
			cmd.Env = append(os.Environ(), padding, e.variable())
			check(t, cmd.Start())
			defer func() {
				check(t, cmd.Process.Kill())
				_ = cmd.Wait() // It was killed.
			}()
			for look := range 500 {
				if !e.marks(cmd.Process.Pid) {
					t.Fatalf("look %d finds no mark", look)
				}
				if text := environment(cmd.Process.Pid); !bytes.Contains(text, []byte(padding+"\x00")) {
					t.Fatalf("look %d is cut short, at %d bytes", look, len(text))
				}
			}
		})
	}
}

func TestWhatIsNotNotesIsLeftAlone(t *testing.T) {
	here, err := placePrefix()
	check(t, err)
	state := t.TempDir()
	dir := notesDir(state)
	check(t, os.MkdirAll(filepath.Join(dir, "@eaDir"), 0o700))
	check(t, os.Mkdir(filepath.Join(dir, here+"folder"), 0o700))
	check(t, syscall.Mkfifo(filepath.Join(dir, here+"pipe"), 0o600))
	check(t, os.WriteFile(filepath.Join(dir, "read-me"), nil, 0o600))
	check(t, EndLeftovers(state, "run"))
	check(t, CheckNotes(state))
	if left, _ := os.ReadDir(dir); len(left) != 4 {
		t.Errorf("only %v is left", left)
	}

	underFile := filepath.Join(dir, "read-me", "state")
	check(t, EndLeftovers(underFile, "run"))
	if err := CheckNotes(underFile); !errors.Is(err, syscall.ENOTDIR) {
		t.Errorf("got %v", err)
	}
}

func TestACommandIsListedUntilItsOutputHasDrained(t *testing.T) {
	listed := func() bool {
		running.mu.Lock()
		defer running.mu.Unlock()
		return slices.ContainsFunc(running.entries, func(e entry) bool { return e.run == hash("draining") })
	}
	exited, whileDraining := make(chan struct{}), false
	ctx := WithCaller(t.Context(), Caller{Run: "draining", Count: func(change int32) {
		if change < 0 {
			close(exited)
		}
	}})
	cmd := exec.Command("echo")
	cmd.Stdout = writerFunc(func() {
		<-exited
		time.Sleep(20 * time.Millisecond) // A Run that unlists too early does so meanwhile.
		whileDraining = listed()
	})
	_, err := Run(ctx, cmd, Options{})
	if check(t, err); !whileDraining || listed() {
		t.Errorf("listed while draining: %v, and afterwards: %v", whileDraining, listed())
	}
}

func TestLateOutputTakesLittleOfATimeout(t *testing.T) {
	for timeout, most := range map[time.Duration]time.Duration{time.Second: usualPause, 10 * time.Second: time.Second, time.Hour: longestFlow} {
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		if got := flowLimit(ctx); got > most || got < usualPause {
			t.Errorf("of %v it takes %v", timeout, got)
		}
		cancel()
	}
}

func TestAnIdleChildIsToldFromOneThatReadsAPipe(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("they are told apart through /proc")
	}
	idle := stray(t, false)
	for deadline := time.Now().Add(time.Minute); slices.ContainsFunc(idle.members(), member.mayPassOutputOn); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("a sleeping child is waited for")
		}
	}
	cat := exec.Command("cat")
	input, err := cat.StdinPipe()
	check(t, err)
	check(t, cat.Start())
	for range 20 { // It soon sleeps too.
		if time.Sleep(time.Millisecond); !(member{pid: cat.Process.Pid}).mayPassOutputOn() {
			t.Error("a child that reads a pipe is not waited for")
		}
	}
	check(t, errors.Join(input.Close(), cat.Wait()))
}

type writerFunc func()

func (f writerFunc) Write(p []byte) (int, error) { f(); return len(p), nil }

func TestHurryCutsALongKillAfterShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for seconds")
	}
	t.Parallel()
	hurry := make(chan struct{})
	close(hurry)
	ctx, stop := context.WithCancel(WithCaller(t.Context(), Caller{Hurry: hurry}))
	cmd := exec.Command("sh", "-c", `trap "" TERM; echo ready; exec sleep 60`)
	cmd.Stdout = writerFunc(stop)
	if _, err := Run(ctx, cmd, Options{KillAfter: time.Hour}); !errors.Is(err, context.Canceled) || exitCode(cmd.ProcessState) != 128+9 {
		t.Errorf("got %v, and %v", err, cmd.ProcessState)
	}
}

func TestTheReaperIsStartedAgain(t *testing.T) {
	runTrue := func() error { _, err := Run(t.Context(), exec.Command("true"), Options{}); return err }
	check(t, runTrue())
	running.mu.Lock()
	first := running.reaper.shell.Process
	check(t, first.Kill())
	for !running.reaper.hasDied() {
		time.Sleep(time.Millisecond)
	}
	running.mu.Unlock()

	var limit syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit))
	check(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: 3, Max: limit.Max}))
	err := runTrue()
	check(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit))
	if failure, ok := errors.AsType[*StartError](err); !ok || !errors.Is(failure.Err, syscall.EMFILE) {
		t.Errorf("with no descriptor to spare, got %v", err)
	}

	check(t, runTrue())
	if running.reaper.shell.Process == first || running.reaper.hasDied() {
		t.Error("there is no new reaper")
	}
}
