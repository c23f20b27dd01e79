package term

import (
	"testing"

	"github.com/nexus/nexus/runtime/bus"
)

func streamRig(t *testing.T, chunks ...string) *rig {
	r := newRig(t, Options{Quiet: true})
	r.answer.to, r.answer.runs = r.writer(r.out), map[string]bool{}
	r.emit(bus.TurnStart, nil)
	r.chunks(chunks...)
	return r
}

func (r *rig) chunks(chunks ...string) {
	for _, chunk := range chunks {
		r.emit(bus.LLMStreamChunk, fields{"id": r.run, "content": chunk})
	}
}

func TestAnswerIsCleanedAsItArrives(t *testing.T) {
	r := streamRig(t, "one\r", "\ntwo \x1b[3")
	equal(t, r.out.String(), "one")
	r.chunks("1mred\x1b]0;ti", "tle\a\n\n")
	r.emit(bus.LLMStreamEnd, fields{"id": r.run})
	equal(t, r.text(), "one\ntwo red\n")
	equal(t, r.Streamed(), "one\r\ntwo \x1b[31mred\x1b]0;title\a\n\n")
	equal(t, r.Streamed(), "")
}

func TestBrokenAnswerDoesNotCount(t *testing.T) {
	for _, end := range []string{bus.LLMStreamEnd, bus.TurnEnd} {
		r := streamRig(t, "half")
		r.emit(end, fields{"id": r.run, "error": "lost"})
		equal(t, r.text(), "half\n")
		equal(t, r.Streamed(), "")
	}
}

func TestNestedRunIsNotStreamed(t *testing.T) {
	r := streamRig(t)
	outer := r.run
	r.run = "inner"
	r.emit(bus.TurnStart, nil)
	r.chunks("inner")
	r.emit(bus.TurnEnd, nil)
	r.run = outer
	r.chunks("outer")
	equal(t, r.text(), "outer")
}
