package main

import (
	"fmt"
	"testing"
)

func (c *devCluster) revisions(t *testing.T) {
	f := c.fleet(t, `nexus.step("broken", { sh = "exit 1" })`)
	f.worker("one")
	s := f.serve()
	failed := s.want(200, "POST /v1/runs?wait=true", "")
	resumeAfter := func(seen answer, status int) answer {
		return s.want(status, "POST /v1/runs/"+failed.Run+"/resume?wait=true", fmt.Sprintf(`{"if_revision": %q}`, seen.Header.Get("Nexus-Revision")))
	}
	again := resumeAfter(failed, 200)
	has(t, resumeAfter(failed, 409).Error, "has changed since revision")
	resumeAfter(again, 200)
	has(t, s.want(200, "GET /v1/runs/"+failed.Run+"/plan", "").Body, `"id":"broken"`)
}
