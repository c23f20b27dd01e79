// Package steplog says how a driver takes what a run prints, and holds the limits that the drivers share.
package steplog

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/plan"
)

const (
	// LargestEntry is the most text that a sink is given at once.
	LargestEntry = 64 << 10
	// PageSize is the amount of text after which a page ends.
	PageSize = 1 << 20
)

// Store keeps the log of one run.
type Store interface {
	// Open is called at the first entry of a task: an attempt, a model's turn, or the making of a plan.
	// Many may be open at once.
	Open() Sink
}

// Sink takes the entries of one task, which are masked and cleared for storing. Its methods are called one
// at a time, and Close comes before the task is answered.
type Sink interface {
	// Add must copy the text if it keeps it. It must not wait for long, or run any of the script.
	Add(plan.LogEntry)
	// Close returns the trouble that people are to be warned of, if any. The task is none the worse for it.
	Close() error
}

// Missing returns the note that goes before an entry, if some bytes of its attempt are left out there.
func Missing(next plan.LogEntry, bytes int64) plan.LogEntry {
	note := Note(next, fmt.Sprintf("%d bytes are missing here", bytes))
	note.Missing = bytes
	return note
}

// Note returns a note with the time and the attempt of an entry.
func Note(beside plan.LogEntry, text string) plan.LogEntry {
	beside.Stream, beside.Level, beside.Role, beside.Text = plan.LogNote, "", "", []byte(text+"\n")
	return beside
}

// Cut splits text at an index, or just before it if that is within a character. The index may be out of range.
func Cut(text []byte, at int) (before, after []byte) {
	if at >= len(text) {
		return text, nil
	}
	at = Whole(text[:max(0, at)])
	return text[:at], text[at:]
}

// Whole returns the length of text without the start of a character at its end.
func Whole(text []byte) int {
	for start := max(0, len(text)-utf8.UTFMax+1); start < len(text); start++ {
		if !utf8.FullRune(text[start:]) {
			return start
		}
	}
	return len(text)
}

// LastLines returns as many whole lines from the end of text as fit within both limits, which may be none.
func LastLines(text string, mostLines, mostBytes int) string {
	start := len(text) + 1
	for lines := 0; lines < mostLines && start > 0; lines++ {
		earlier := strings.LastIndexByte(text[:start-1], '\n') + 1
		if len(text)-earlier > mostBytes {
			break
		}
		start = earlier
	}
	return text[min(start, len(text)):]
}
