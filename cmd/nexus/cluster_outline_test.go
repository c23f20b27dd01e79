package main

import (
	"encoding/json"
	"fmt"
	"testing"
)

func (c *devCluster) servedFamily(t *testing.T) {
	f := c.fleet(t, `nexus.step("region", { match = "world", child = "region" })
nexus.step("host", { match = "region", child = "host" })
nexus.step("turn", { match = "host", hold = "db" })
nexus.step("paid", { match = "host", depends_on = "turn", signal = "paid" })`)
	f.worker("one")
	s := f.serve()
	top := s.want(200, "POST /v1/runs?wait=true", `{"goal": "world"}`).Run
	var family struct {
		Ancestors, Descendants []struct{ Goal, Status string }
	}
	familyOf := func(run string) string {
		check(t, json.Unmarshal([]byte(s.want(200, "GET /v1/runs/"+run+"/family", "").Body), &family))
		return fmt.Sprint(family)
	}
	if !eventually(func() bool { return familyOf(top) == "{[] [{region waiting} {host waiting}]}" }) { // A list may lag.
		t.Fatal("the family is", family)
	}
	f.awaitOutput(`"step":"paid"`, "signals")
	f.awaitOutput(`"step":"turn"`, "locks")
	has(t, s.want(200, "GET /v1/signals?signal=paid&outlines=true", "").Body, `"goal":"host"`)
	has(t, s.want(200, "GET /v1/locks?outlines=true", "").Body, `"goal":"host"`)
}
