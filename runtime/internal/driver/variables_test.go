package driver

import (
	"bytes"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/secret"
)

// loaded returns the environment of a script that has read TARGET and KEY, and its stored sources.
func loaded(t *testing.T, script string, env map[string]string) (*Environment, *Sources) {
	e := &Environment{Secrets: new(secret.Set), Lookup: func(name string) (string, bool) {
		value, set := env[name]
		return value, set
	}}
	e.Read("TARGET")
	key, _ := e.Read("KEY")
	e.Secrets.Guard("KEY", key)
	origin := Origin{Script: "/main.lua", Files: map[string]string{"/main.lua": script}}
	origin.Variables = e.Seal(origin, false)
	sources, err := Pack(origin, e.Secrets)
	if err != nil {
		t.Fatal(err)
	}
	return e, sources
}

func TestRecordsShareSourcesButNotHashes(t *testing.T) {
	first, sources := loaded(t, "one", map[string]string{"TARGET": "staging", "KEY": "the first key"})
	if bytes.Contains(sources.JSON, []byte("staging")) || bytes.Contains(sources.JSON, []byte("KEY")) {
		t.Errorf("the sources hold a value, or a secret's hash: %s", sources.JSON)
	}
	if _, again := loaded(t, "one", map[string]string{"TARGET": "staging", "KEY": "the second key"}); again.Hash != sources.Hash {
		t.Error("the same files and variables are stored twice")
	}
	other, _ := loaded(t, "two", map[string]string{"TARGET": "staging"})
	if bytes.Equal(first.Record().Hashes["TARGET"], other.Record().Hashes["TARGET"]) {
		t.Error("two scripts have the same hash for a value")
	}
	if warning, err := other.Check(first.Record(), false); warning != "" || err != nil {
		t.Errorf("an edit counts as a change of a variable: %q, %v", warning, err)
	}
}

func TestAKeptGenerationIsCheckedByWhatItRead(t *testing.T) {
	env := map[string]string{"TARGET": "production"}
	kept, _ := loaded(t, "one", env)
	env["TARGET"] = "staging"
	run, _ := loaded(t, "one", env)
	if warning, _ := kept.Check(run.Record(), false); !strings.HasSuffix(warning, "TARGET has another value") {
		t.Errorf("got the warning %q", warning)
	}
}
