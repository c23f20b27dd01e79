package logfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// record is one line of a file.
type record struct {
	plan.LogEntry
	Plain string `json:"text,omitzero"` // On disk, it takes the place of a Text that is not binary.

	// An entry that has been in an overflow says where. So a reader takes it only once, and sees what is missing.
	Overflow uint32 `json:"overflow,omitzero"`
	Position int64  `json:"position,omitzero"`
}

func (r record) end() int64 { return r.Position + int64(len(r.Text)) }

func (r record) encode(line *bytes.Buffer) error {
	if utf8.Valid(r.Text) && bytes.IndexByte(r.Text, 0) < 0 {
		r.Plain, r.Text = string(r.Text), nil
	}
	r.Time, r.Began = r.Time.UTC(), r.Began.UTC()
	r.Step, r.Tool, r.Level, r.Role = value.Printable(r.Step), value.Printable(r.Tool), value.Printable(r.Level), value.Printable(r.Role)
	if err := json.MarshalWrite(line, &r); err != nil {
		return err
	}
	return line.WriteByte('\n')
}

// stepKey is in the lines of steps alone, since the quotes in a text are escaped.
const stepKey = `"step":`

// markOfStep returns what each line of a step holds, or for no step, what all lines do.
func markOfStep(step string) []byte {
	if step == "" {
		return nil
	}
	mark, _ := jsontext.AppendQuote([]byte(stepKey), step) // No line has a step that is not UTF-8.
	return mark
}

// decode reports false for a line that a crash has torn.
func decode(line []byte) (r record, ok bool) {
	if json.Unmarshal(line, &r) != nil {
		return r, false
	}
	if r.Text == nil {
		r.Text, r.Plain = []byte(r.Plain), ""
	}
	return r, true
}

// lines yields the whole lines of a file, and so not one that is still being written. An error comes last.
func lines(file io.Reader) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for in := bufio.NewReaderSize(file, 64<<10); ; {
			line, err := in.ReadBytes('\n')
			if errors.Is(err, io.EOF) || !yield(line, err) || err != nil {
				return
			}
		}
	}
}
