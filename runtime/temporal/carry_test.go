package temporal

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"slices"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

func TestTailsAreCarriedOnlyIfTheyFit(t *testing.T) {
	line := func(tail *plan.Tail) entry {
		returned := &planexec.Returned{Output: map[string]any{"tail": "of an output"}, Failure: planexec.Transient, Error: `"tail"`, Tail: tail}
		data, err := codec.New(nil, nil).Encode(planexec.Input{At: time.UnixMicro(1), Effect: 1, Fact: returned})
		must(t, err)
		return entry{Line: data}
	}
	noise := make([]byte, maxPayload)
	_, _ = rand.Read(noise) // It never fails.
	short, long := line(&plan.Tail{Stderr: "short"}), line(&plan.Tail{Stdout: base64.StdEncoding.EncodeToString(noise)})
	for name, test := range map[string]struct{ given, want entry }{"short": {short, short}, "long": {long, line(nil)}} {
		c := carried{Started: []byte("{}")}
		c.carry([]entry{{Line: c.Started}, test.given})
		got, err := c.entries()
		must(t, err)
		if len(got) != 2 || !bytes.Equal(bytes.TrimSpace(got[1].Line), bytes.TrimSpace(test.want.Line)) {
			t.Errorf("with a %s tail, it carries %.200s, want %s", name, linesOf(got), test.want.Line)
		}
	}
}

func TestTheLatestAttachmentsAreCarried(t *testing.T) {
	lines, noise := codec.New(nil, nil), make([]byte, maxPayload/2)
	record := []entry{{Line: []byte("{}")}}
	var data string
	for _, name := range []string{"old", "new"} {
		_, _ = rand.Read(noise) // It never fails.
		data = base64.StdEncoding.EncodeToString(noise)
		returned := &planexec.Returned{Attachments: []model.Attachment{{Name: name, Data: data}}}
		line, err := lines.Encode(planexec.Input{At: time.UnixMicro(1), Effect: 1, Fact: returned})
		must(t, err)
		record = append(record, entry{Line: line})
	}
	c := carried{Started: record[0].Line}
	c.carry(record)
	entries, err := c.entries()
	must(t, err)
	var got []model.Attachment
	for _, e := range entries[1:] {
		in, err := lines.Decode(e.Line)
		must(t, err)
		got = append(got, in.Fact.(*planexec.Returned).Attachments...)
	}
	if want := []model.Attachment{{Name: "old", LeftOut: noRoom}, {Name: "new", Data: data}}; !slices.Equal(got, want) || sizeOf(c) > maxPayload {
		t.Errorf("it carries %.100v in %d bytes", got, sizeOf(c))
	}
}
