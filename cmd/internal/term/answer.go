package term

import (
	"strings"

	"github.com/nexus/nexus/runtime/bus"
)

// longestEscape is how much text may wait for an escape sequence to end.
const longestEscape = 256

// answer is a model's answer that is shown as it arrives. The console's lock guards it.
type answer struct {
	to      *writer         // Nil if answers are not streamed.
	runs    map[string]bool // Those that are going on.
	run, id string          // Of the stream that is open, if any.
	text    strings.Builder
	shown   int    // How much of text has been written.
	whole   string // The latest answer, if it was shown to its end.
}

func (a *answer) hears(name string) bool {
	return a.to != nil && (name == bus.LLMStreamChunk || name == bus.LLMStreamEnd || name == bus.TurnStart || name == bus.TurnEnd)
}

// Streamed returns the answer that has been shown whole since the last call, if any.
func (c *Console) Streamed() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	whole := c.answer.whole
	c.answer.whole = ""
	return whole
}

func (c *Console) stream(e event) {
	switch a, id := &c.answer, e.text("id"); {
	case e.Name == bus.TurnStart:
		a.runs[e.Run] = true
	case e.Name == bus.TurnEnd:
		if delete(a.runs, e.Run); a.run == e.Run {
			a.end() // A cancelled run does not wait for its model.
		}
	case e.Name == bus.LLMStreamEnd && id == a.id:
		a.whole = only(e.text("error") == "", a.text.String())
		a.end()
	case e.Name == bus.LLMStreamChunk && id == a.id:
		a.add(e.text("content"))
	// A run within or beside another does not speak for the command.
	case e.Name == bus.LLMStreamChunk && a.id == "" && a.runs[e.Run] && len(a.runs) == 1:
		a.run, a.id, a.whole = e.Run, id, ""
		c.screen.endLine()
		c.screen.write("\n")
		a.add(e.text("content"))
	}
}

// add shows a chunk, but for what the next may change: line breaks at its end, and half a sequence.
func (a *answer) add(chunk string) {
	a.text.WriteString(chunk)
	text := a.text.String()[a.shown:]
	if at := strings.LastIndexByte(text, '\x1b'); at >= 0 && len(text)-at < longestEscape && escapeLength(text[at:]) == 1 {
		return
	}
	text = strings.TrimRight(text, "\r\n")
	a.write(scrub(text))
	a.shown += len(text)
}

func (a *answer) end() {
	a.write(clean(a.text.String()[a.shown:]))
	if !a.to.shared || a.to.console.screen.midLine {
		a.write("\n")
	}
	a.to.console.screen.write("\n")
	a.run, a.id, a.shown = "", "", 0
	a.text.Reset()
}

func (a *answer) write(text string) {
	// Only a terminal that is gone fails, and then nobody is there to tell.
	if a.to.shared {
		_, _ = a.to.console.screen.pass(a.to.to, []byte(text))
	} else {
		_, _ = a.to.to.Write([]byte(text))
	}
}
