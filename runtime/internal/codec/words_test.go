package codec

import (
	"bytes"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

func TestWordsOfALongLineAreNoted(t *testing.T) {
	lineAfter := func(summary string) []byte {
		var secrets secret.Set
		c := New(&secrets, nil).Annotate(new(Words))
		use := &plan.Step{ID: "use", When: &plan.From{Path: "find.postgres.port"}}
		_, err := c.Encode(planexec.Input{Fact: &planexec.Planned{Plan: &plan.Plan{Summary: summary, Steps: []*plan.Step{use}}}})
		must(t, err)
		secrets.Add("PASSWORD", "postgres")
		line, err := c.Encode(planexec.Input{Fact: &planexec.Returned{Output: map[string]any{"postgres": true}}})
		must(t, err)
		return line
	}
	t.Setenv("PASSWORD", "postgres")
	want := lineAfter("")
	equal(t, "it has a note", bytes.Contains(want, []byte(`"spelled"`)), true)
	equal(t, "the line", string(lineAfter(strings.Repeat("x", mostUnread))), string(want))
}
