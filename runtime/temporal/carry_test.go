package temporal

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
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
