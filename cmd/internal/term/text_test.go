package term

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func TestCleanAndSpell(t *testing.T) {
	for _, c := range []struct{ text, cleaned, spelt string }{
		{"plain 日本語 👩‍💻", "plain 日本語 👩‍💻", "plain 日本語 👩‍💻"},
		{"\x1b[1;31mred\x1b[m", "red", `\x1b[1;31mred\x1b[m`},
		{"a\x1b[2J\x1b[?25l\x1b(B\x1b7b", "ab", `a\x1b[2J\x1b[?25l\x1b(B\x1b7b`},
		{"a\x1b]0;title\ab", "ab", `a\x1b]0;title\ab`},
		{"\x1b]8;;url\x1b\\link", "link", `\x1b]8;;url\x1b\link`},
		{"\x1b]open\nnext\a", "]open\nnext", `\x1b]open\nnext\a`},
		{"end\x1b", "end", `end\x1b`},
		{"\r1%\r2%\r\ndone\n", "1%\n2%\ndone", `\r1%\r2%\r\ndone\n`},
		{"a\tb\b\x00\x7f", "a    b", `a\tb\b\x00\x7f`},
		{"\u009b2J\u202eabc", "2Jabc", `\u009b2J\u202eabc`},
		{"\x9b\xff", `\x9b\xff`, `\x9b\xff`},
	} {
		equal(t, clean(c.text), c.cleaned)
		equal(t, visible(c.text), c.spelt)
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "",
		"one two three four": "one two|three|four",
		"12345678 abc":       "12345678|abc",
		"a 1234567890123":    "a|12345678|90123",
		"日本語日本語 x":           "日本語日|本語 x",
		"    indented":       "    inde|nted",
	} {
		equal(t, strings.Join(wrap(text, 8), "|"), want)
	}
}

func TestTook(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0: "<1ms", 999 * time.Millisecond: "999ms", time.Minute - 1: "59.9s", 61 * time.Second: "1m01s", 125 * time.Minute: "2h05m",
	} {
		equal(t, took(d), want)
	}
}

func FuzzTextStaysText(f *testing.F) {
	f.Add("a \x1b[31m日本語\x1b]0;x\a  b\r\n\u202e\xff long enough to wrap, 👩‍💻 and again")
	f.Fuzz(func(t *testing.T, text string) {
		spelt := visible(text)
		for _, shown := range []string{spelt, strings.ReplaceAll(clean(text)+visibleLines(text), "\n", ""), literal(text)} {
			if !utf8.ValidString(shown) || strings.ContainsFunc(shown, func(r rune) bool { return !harmless(r) }) {
				t.Errorf("%q is shown as %q", text, shown)
			}
		}
		lines := wrap(spelt, leastRoom)
		for _, line := range lines {
			if width(line) > leastRoom {
				t.Errorf("%q is too wide", line)
			}
		}
		equal(t, strings.ReplaceAll(strings.Join(lines, ""), " ", ""), strings.ReplaceAll(spelt, " ", ""))
	})
}
