package llm

import (
	"errors"
	"strings"
	"unicode"

	"github.com/nexus/nexus/runtime/model"
)

// Many open models write their reasoning between these tags, and not every server takes it out.
const thinkStart, thinkEnd = "<think>", "</think>"

func trimStart(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

// CutThinking takes a leading <think>…</think> off a reply's text, and returns it. One that is never closed is all
// of the text. It fails if that leaves nothing of the reply.
func CutThinking(m *model.Message) (thinking string, err error) {
	if !strings.HasPrefix(trimStart(m.Content), thinkStart) {
		return "", nil
	}
	_, answer, _ := strings.Cut(m.Content, thinkEnd)
	answer = trimStart(answer)
	thinking, m.Content = m.Content[:len(m.Content)-len(answer)], answer
	if answer == "" && len(m.ToolCalls) == 0 {
		return thinking, errors.New("the reply has reasoning in <think>, and no answer after it")
	}
	return thinking, nil
}

// setThinkingAside leaves a reply without its <think>, which is kept to go back with its tool calls.
func (c *call) setThinkingAside(m *model.Message) error {
	thinking, err := CutThinking(m)
	if err != nil {
		*m = model.Message{}
		return c.report(lasting("%v", err), "")
	}
	if thinking != "" && len(m.ToolCalls) > 0 {
		m.Extra = merged(m.Extra, object{"provider": c.config.Provider, "think": thinking})
	}
	return nil
}

// restoreThinking gives the history's messages their <think> again.
func (c *call) restoreThinking() {
	for i, m := range c.history {
		c.history[i].Content = as[string](c.ownExtra(m), "think") + m.Content
	}
}

// answerStream passes on what [CutThinking] leaves of a text that comes in pieces.
type answerStream struct {
	show              func(string)
	held              string // What may be the start of a tag.
	thinking, thought bool
	shown             bool
}

func (s *answerStream) write(piece string) {
	text := s.held + piece
	s.held = ""
	if !s.shown && !s.thinking && !s.thought {
		if strings.HasPrefix(thinkStart, trimStart(text)) {
			s.held = text
			return
		}
		s.thinking = strings.HasPrefix(trimStart(text), thinkStart)
	}
	if s.thinking {
		_, answer, closed := strings.Cut(text, thinkEnd)
		if !closed {
			s.held = text[max(0, len(text)-len(thinkEnd)):]
			return
		}
		text, s.thinking, s.thought = answer, false, true
	}
	if s.thought && !s.shown {
		text = trimStart(text)
	}
	if text != "" {
		s.shown = true
		s.show(text)
	}
}
