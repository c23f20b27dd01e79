package term

import (
	"io"
	"os"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// openPTY returns a terminal, and a function that types on it and waits for the echo of the last key.
func openPTY(t *testing.T) (*os.File, func(keys string)) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	master, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(func() { _ = master.Close() })
	must(unix.IoctlSetPointerInt(int(master.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetUint32(int(master.Fd()), unix.TIOCGPTN)
	must(err)
	f, err := os.OpenFile("/dev/pts/"+strconv.Itoa(int(number)), os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	t.Cleanup(func() { _ = f.Close() })
	return f, func(keys string) {
		_, err := io.WriteString(master, keys)
		for echo := []byte{0}; err == nil && !strings.HasSuffix(keys, string(echo)); {
			_, err = master.Read(echo)
		}
		must(err)
	}
}

func TestTTY(t *testing.T) {
	f, press := openPTY(t)
	keyboard, never := tty(f.Fd()), func() bool { return false }
	press("y\nye")
	keyboard.discard()
	press("no\n")
	if line, ok := keyboard.readLine(never); line != "no" || !ok {
		t.Errorf("read %q, %v; want only what was typed after the discard", line, ok)
	}
	press("\x04y")
	if line, ok := keyboard.readLine(never); ok {
		t.Errorf("read %q at the end of input", line)
	}
	checks := 0
	if line, ok := keyboard.readLine(func() bool { checks++; return checks > 1 }); ok {
		t.Errorf("read %q from a line that has not been ended", line)
	}
}

func TestStyleFollowsTheEnvironment(t *testing.T) {
	f, _ := openPTY(t)
	for variable, want := range map[string]style{"": {true, 80}, "NO_COLOR": {false, 80}, "TERM": {}} {
		c := New(Options{In: f, Out: f, Getenv: func(name string) string { return only(name == variable, "dumb") }})
		if c.style != want || c.live() != (want.columns > 0) || c.keyboard == nil {
			t.Errorf("with %s=dumb, the style is %+v, live is %v and the keyboard is %v", variable, c.style, c.live(), c.keyboard)
		}
		c.Close()
	}
}
