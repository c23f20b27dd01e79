package server

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
)

// revisionAtEnd waits for a run to end.
func (r *rig) revisionAtEnd(run string) string {
	_, err := io.Copy(io.Discard, r.open("GET", "/v1/runs/"+run+"/events", ""))
	r.check(err)
	request, err := http.NewRequest("GET", r.url+"/v1/runs/"+run, nil)
	r.check(err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	r.check(err)
	r.check(response.Body.Close())
	return response.Header.Get(revisionHeader)
}

func TestOneRevisionTakesOneDecision(t *testing.T) {
	r := newRig(t, teamScript)
	run := r.startAs(token, "failure")
	resume := func(revision string) (int, string) {
		return r.sendAs(token, "POST", "/v1/runs/"+run+"/resume?wait=true", fmt.Sprintf(`{"if_revision": %q}`, revision))
	}
	seen, statuses := r.revisionAtEnd(run), make([]int, 4)
	var sending sync.WaitGroup
	for i := range statuses {
		sending.Go(func() { statuses[i], _ = resume(seen) })
	}
	sending.Wait()
	if slices.Sort(statuses); !slices.Equal(statuses, []int{200, 409, 409, 409}) {
		t.Errorf("resumes at once get %v, want all but one refused", statuses)
	}
	// It has failed as before, so only the revision tells that somebody has been there.
	if status, body := resume(seen); status != 409 || !strings.Contains(body, "has changed since revision") {
		t.Errorf("the old revision gets %d %s", status, body)
	}
	if status, body := resume(r.revisionAtEnd(run)); status != 200 {
		t.Errorf("the new revision gets %d %s", status, body)
	}
}

func TestARunsPlanSaysWhatHasNoUndo(t *testing.T) {
	r := newRig(t, `
		nexus.answer("llm.request", function() return "Told." end)
		nexus.tool("mail", { description = "Sends mail", run = function() end })
		nexus.step("charge", { approve = "Go?", sh = "true", compensate = { sh = "true" } })
		nexus.step("tell", { depends_on = "charge", instructions = "Tell them.", tools = { "mail" } })`)
	status, body := r.sendAs(token, "GET", "/v1/runs/"+r.startAs(token, "")+"/plan", "")
	if status != 200 || !strings.Contains(body, `"no_undo_for":["mail"]`) || strings.Count(body, `"no_undo":true`) != 1 {
		t.Errorf("got %d %s, want only tell marked, for mail", status, body)
	}
}
