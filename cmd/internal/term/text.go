package term

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"

	"github.com/nexus/nexus/runtime/value"
)

// cells measures text that has been painted.
var cells = displaywidth.Options{ControlSequences: true}

func width(text string) int { return cells.String(text) }

func cut(text string, room int) string { return cells.TruncateString(text, max(room, 1), "…") }

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func pad(text string, room int) string { return text + spaces(room-width(text)) }

// harmless reports whether a terminal only draws r. Joiners pass, since emoji and some scripts need them.
func harmless(r rune) bool {
	return ' ' <= r && r <= '~' || r > '~' && (unicode.IsGraphic(r) || r == '\u200c' || r == '\u200d')
}

// visible makes one harmless line of text and hides none of it: a control character is spelt out.
// It is for names, and for whatever a person may be asked to approve.
func visible(text string) string {
	text = value.Printable(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return !harmless(r) }) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if harmless(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}

// visibleLines is visible for text that keeps its line breaks and its indentation.
func visibleLines(text string) string {
	lines := strings.Split(strings.Trim(text, "\n"), "\n")
	for i, line := range lines {
		rest := strings.TrimLeft(line, "\t")
		lines[i] = spaces(4*(len(line)-len(rest))) + visible(rest)
	}
	return strings.Join(lines, "\n")
}

// clean drops the escape sequences and control characters of output and messages, where they are
// only noise. A carriage return becomes a line break, and none is left at the end.
func clean(text string) string { return strings.TrimRight(scrub(text), "\n") }

// scrub is clean for text that goes on.
func scrub(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for text = value.Printable(text); text != ""; {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case harmless(r) || r == '\n':
			out.WriteRune(r)
		case r == '\t':
			out.WriteString("    ")
		case r == '\r' && out.Len() > 0 && !strings.HasPrefix(text[1:], "\n"):
			out.WriteByte('\n')
		case r == '\x1b':
			size = escapeLength(text)
		}
		text = text[size:]
	}
	return out.String()
}

// escapeLength measures the sequence that text starts with. A broken one is just its ESC, so that
// it swallows nothing.
func escapeLength(text string) int {
	end, lastMiddle := 1, byte('/')
	switch {
	case len(text) == 1:
		return 1
	case text[1] == '[':
		end, lastMiddle = 2, '?'
	case strings.IndexByte("]PX^_", text[1]) >= 0: // A string, up to BEL or the next sequence.
		if at := strings.IndexAny(text[1:], "\a\x1b\n"); at >= 0 && text[1+at] != '\n' {
			return 1 + at
		}
		return 1
	}
	for end < len(text) && ' ' <= text[end] && text[end] <= lastMiddle {
		end++
	}
	if end < len(text) && lastMiddle < text[end] && text[end] <= '~' {
		return end + 1
	}
	return 1
}

// lastLine returns the last line of output that has something to read.
func lastLine(output string) string {
	const enough = 4 << 10
	text := strings.TrimSpace(clean(output[max(0, len(output)-enough):]))
	return text[strings.LastIndexByte(text, '\n')+1:]
}

// wrap breaks a line to fit, at a space where there is one. No room means no limit.
func wrap(line string, room int) (lines []string) {
	if room <= 0 || len(line) <= room {
		return []string{line}
	}
	start, at, used := 0, 0, 0
	space, usedToSpace := 0, 0
	for g := displaywidth.StringGraphemes(line); g.Next(); at += len(g.Value()) {
		if g.Value() == " " && at > start && line[at-1] != ' ' {
			space, usedToSpace = at, used+1
		}
		if used += g.Width(); used > room && space > start {
			lines, start, used = append(lines, line[start:space]), space+1, used-usedToSpace
		}
		if used > room && at > start {
			lines, start, used = append(lines, line[start:at]), at, g.Width()
		}
	}
	if start < len(line) {
		lines = append(lines, line[start:])
	}
	return lines
}

// count writes "1 step" or "2 steps".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// series joins the parts that are not empty.
func series(parts ...string) string {
	var out strings.Builder
	for _, part := range parts {
		if part != "" && out.Len() > 0 {
			out.WriteString(" · ")
		}
		out.WriteString(part)
	}
	return out.String()
}

// only returns text if the condition holds.
func only(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// tally writes "2 failed", or nothing for none.
func tally(n int, state string) string { return only(n > 0, strconv.Itoa(n)+" "+state) }

// took writes a duration as exactly as a person cares to know it.
func took(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return "<1ms"
	case d < time.Second:
		return strconv.Itoa(int(d.Milliseconds())) + "ms"
	}
	return clock(d)
}

// clock writes a duration that is being watched, so with no digits that would flicker.
func clock(d time.Duration) string {
	switch seconds := int(d.Seconds()); {
	case d < time.Minute:
		return fmt.Sprintf("%.1fs", max(d, 0).Truncate(100*time.Millisecond).Seconds())
	case d < time.Hour:
		return fmt.Sprintf("%dm%02ds", seconds/60, seconds%60)
	case d < 2*day:
		return fmt.Sprintf("%dh%02dm", seconds/3600, seconds/60%60)
	default:
		return fmt.Sprintf("%dd%02dh", d/day, seconds/3600%24)
	}
}
