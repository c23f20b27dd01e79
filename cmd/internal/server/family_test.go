package server

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

const treeScript = `
nexus.step("regions", { match = "world", each = { "eu", "us" }, parallel = 2, child = "region" })
nexus.step("hosts", { match = "region", child = "host" })
nexus.step("turn", { match = "host", hold = "db" })
nexus.step("paid", { match = "host", signal = "paid" })
nexus.step("other", { match = "another", signal = "other" })
nexus.step("tries", { match = "batch", each = { "bad", "good", "good", "good" }, optional = true, child = nexus.from("item") })
nexus.step("bad", { match = "bad", run = function() error(("é"):rep(300)) end })
nexus.step("good", { match = "good", run = function() end })`

type outlined struct{ Run, Parent, Goal, Status string }

func readAs[T any](r *rig, path string) (read T) {
	r.check(json.NewDecoder(r.open("GET", path, "")).Decode(&read))
	return read
}

func goalsOf(runs []outlined) (goals string) {
	for _, run := range runs {
		goals += run.Goal + " "
	}
	return strings.TrimSpace(goals)
}

func TestAFamilyHasEveryDepth(t *testing.T) {
	type family struct{ Ancestors, Descendants []outlined }
	r := newRig(t, treeScript)
	top := r.start("world", true)
	r.start("region", true)
	below := readAs[family](r, "/v1/runs/"+top+"/family").Descendants
	if got := goalsOf(below); got != "region region host host" {
		t.Fatalf("the descendants are %q", got)
	}
	of := readAs[family](r, "/v1/runs/"+below[3].Run+"/family")
	if goalsOf(of.Ancestors) != "world region" || of.Ancestors[1].Run != below[3].Parent || len(of.Descendants) > 0 {
		t.Errorf("a host's family is %v", of)
	}
}

func TestAFamilyThatIsCutKeepsItsFailures(t *testing.T) {
	r := newRig(t, treeScript)
	top, err := r.Engine.Result(r.start("batch", true))
	r.check(err)
	found, more, err := r.descendants(top, 2)
	if r.check(err); !more || len(found) != 3 || found[0].Goal != "bad" {
		t.Fatalf("got %d, and more is %v", len(found), more)
	}
	if text := outline(found[0]).(map[string]any)["error"].(string); len([]rune(text)) != 200 {
		t.Errorf("the error is %q", text)
	}
}

func TestLocksAndSignalsOutlineTheirRuns(t *testing.T) {
	type listed struct{ Outlines map[string]outlined }
	r := newRig(t, treeScript)
	run := r.start("host", true)
	r.start("another", true)
	for path, want := range map[string]string{
		"/v1/locks?outlines=true": "1 host", "/v1/signals?outlines=true&signal=paid": "1 host", "/v1/signals?outlines=true": "2 host",
		"/v1/locks": "0 ", "/v1/signals": "0 ",
	} {
		if runs := readAs[listed](r, path).Outlines; fmt.Sprint(len(runs), " ", runs[run].Goal) != want {
			t.Errorf("%s has %v, want %q", path, runs, want)
		}
	}
}
