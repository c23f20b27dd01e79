package codec

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
)

// A member that is passed over could be one that changes what the input means.
func TestUnknownMembersAreRefused(t *testing.T) {
	for place, line := range map[string]string{
		"line":     `{"at":1,"woke":{}MORE}`,
		"subject":  `{"at":1,"about":{"kind":"call"MORE},"returned":{}}`,
		"fact":     `{"at":1,"returned":{"output":1MORE}}`,
		"settings": `{"at":1,"started":{"run":"r","settings":{"max_parallel":1MORE}}}`,
		"step":     `{"at":1,"planned":{"plan":{"steps":[{"id":"a"MORE}]}}}`,
		"command":  `{"at":1,"planned":{"plan":{"steps":[{"id":"a","sh":{"script":"true"MORE}}]}}}`,
	} {
		_, err := New(nil, Masked).Decode([]byte(strings.Replace(line, "MORE", "", 1)))
		must(t, err)
		_, err = New(nil, Masked).Decode([]byte(strings.Replace(line, "MORE", `,"novelty":1`, 1)))
		if err == nil || !strings.Contains(err.Error(), "novelty") {
			t.Errorf("an unknown member of the %s gives the error %v", place, err)
		}
	}
}

// The plan may have been stored before the secret was read, and would then not fit a masked name.
func TestSubjectLeavesOutAStepThatHoldsASecret(t *testing.T) {
	var secrets secret.Set
	secrets.Add("USER", "postgres")
	for step, want := range map[string]string{"dump": "dump", "dump-postgres": ""} {
		line, err := New(&secrets, nil).Encode(planexec.Input{About: planexec.Subject{Kind: "call", Step: step, Attempt: 2}, Fact: &planexec.Returned{}})
		must(t, err)
		in, err := New(nil, Masked).Decode(line)
		must(t, err)
		equal(t, "the subject for "+step, in.About, planexec.Subject{Kind: "call", Step: want, Attempt: 2})
	}
}
