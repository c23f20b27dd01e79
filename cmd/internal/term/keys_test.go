package term

import (
	"io"
	"testing"
	"time"
)

// bursts is a keyboard on which each string comes in one read. An empty one is a pause.
type bursts []string

func (b *bursts) read(time.Duration) (typed []byte, ok bool) {
	if len(*b) == 0 {
		return nil, false
	}
	typed, *b = []byte((*b)[0]), (*b)[1:]
	return typed, true
}

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		name  string
		typed bursts
		want  string
	}{
		{"Ctrl-C", bursts{"a\x03b\r"}, "a" + clearLine + "b\r"},
		{"paste", bursts{pasteStart + "a\r", "\n\tb\n\nc\x03\x1b[2", "", "01~\r"}, pasteStart + "a␤␉b␤␤c" + pasteEnd + "\r"},
		{"Escape", bursts{"\x1b", "", "\r"}, "\r"},
		{"arrow", bursts{"\x1b", "[A"}, "\x1b[A"},
		{"UTF-8", bursts{"\xc3", "\xa9\xffa"}, "éa"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, _ := io.ReadAll(&keyFilter{from: &c.typed, stopped: func() bool { return false }, arrived: func() {}})
			equal(t, string(got), c.want)
		})
	}
}
