package temporal

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
)

// What tools attach decides nothing, so it gives way when room is short, the oldest first. The model is told why.
const noRoom = "there is no room for it within Temporal's limit of 2 MiB for a payload"

// shed leaves out attachments, from the first, until it has saved so many bytes. It returns how many are still to save.
func shed(attachments []model.Attachment, excess int) ([]model.Attachment, int) {
	attachments = slices.Clone(attachments)
	for i, a := range attachments {
		if excess > 0 && a.Data != "" {
			attachments[i] = model.Attachment{Name: a.Name, LeftOut: noRoom}
			excess -= len(a.Data) - len(noRoom)
		}
	}
	return attachments, excess
}

// lighterTurn returns a model's turn with less of what its tools have attached.
func lighterTurn(op planexec.Complete, excess int) *planexec.Complete {
	op.Turns = slices.Clone(op.Turns)
	for i, m := range op.Turns {
		op.Turns[i].Attachments, excess = shed(m.Attachments, excess)
	}
	return &op
}

// lighterResult returns a call's outcome with less of what it has attached.
func lighterResult(returned planexec.Returned, excess int) *planexec.Returned {
	returned.Attachments, _ = shed(returned.Attachments, excess)
	return &returned
}

// shedLines does the same to the lines of a record that is to be carried, and reports whether any had some.
func shedLines(entries []entry, excess int) (lighter bool) {
	for i := 0; i < len(entries) && excess > 0; i++ {
		if line := withoutAttached(entries[i].Line); len(line) < len(entries[i].Line) {
			excess -= len(entries[i].Line) - len(line) // If compression had saved much of that, it is called again.
			entries[i].Line, lighter = line, true
		}
	}
	return lighter
}

// withoutAttached leaves a line's other bytes as they are.
func withoutAttached(line jsontext.Value) (lighter jsontext.Value) {
	if !bytes.Contains(line, []byte(`"attachments"`)) {
		return line
	}
	var copied int64
	for decoder := jsontext.NewDecoder(bytes.NewReader(line)); ; {
		if _, err := decoder.ReadToken(); err != nil {
			return append(lighter, line[copied:]...)
		}
		if at := decoder.StackPointer(); decoder.StackDepth() == 4 && at.LastToken() == "data" && at.Parent().Parent() == "/returned/attachments" {
			from := decoder.InputOffset()
			if data, err := decoder.ReadValue(); err == nil && len(data) > len(`""`) {
				lighter, copied = fmt.Appendf(append(lighter, line[copied:from]...), `:"","left_out":%q`, noRoom), decoder.InputOffset()
			}
		}
	}
}
