package perform

import (
	"bytes"
	"cmp"

	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
)

// So much of each stream is in a failed attempt's tail.
const tailLines, tailBytes = 10, 2000

// tails keeps the end of each of an attempt's streams.
type tails struct{ stdout, stderr, log streamEnd }

func (t *tails) add(stream plan.LogStream, text []byte) {
	switch stream {
	case plan.LogStdout:
		t.stdout.add(text)
	case plan.LogStderr:
		t.stderr.add(text)
	case plan.LogMessage:
		t.log.add(text)
	default:
	}
}

// tail returns nil if nothing has been printed.
func (t *tails) tail() *plan.Tail {
	if tail := (plan.Tail{Stdout: t.stdout.lines(), Stderr: t.stderr.lines(), Log: t.log.lines()}); tail != (plan.Tail{}) {
		return &tail
	}
	return nil
}

// streamEnd has more than a tail takes, unless it is the whole stream. So it shows where a line starts.
type streamEnd []byte

func (e *streamEnd) add(text []byte) {
	const enough = 2 * tailBytes
	if *e = append(*e, text[max(0, len(text)-enough):]...); len(*e) > 2*enough {
		*e = append((*e)[:0], (*e)[len(*e)-enough:]...)
	}
}

// lines returns the last whole lines or, if the very last is too long, its end.
func (e *streamEnd) lines() string {
	text := bytes.TrimRight(*e, "\r\n")
	_, end := steplog.Cut(text, len(text)-tailBytes)
	return cmp.Or(steplog.LastLines(string(text), tailLines, tailBytes), string(end))
}
