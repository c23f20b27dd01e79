package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// TestPageFrame is about what every page has: its requests, the reader's name, and the list of runs.
func TestPageFrame(t *testing.T) {
	pageCases{
		"tabs":      {"busy.lua", pageWorksInManyTabs},
		"hang":      {"bare.lua", pageTellsOfAHang},
		"names":     {"busy.lua", pageRecordsNames},
		"attention": {".", pagePutsAttentionFirst},
		"filters":   {"busy.lua", pageFindsOldRuns},
		"many":      {"bare.lua", pageDropsOldRunsThatAreDecided},
		"address":   {"busy.lua", pageShowsWhatTheAddressNames},
	}.run(t)
}

func pageWorksInManyTabs(p *tab) {
	var run string
	for range 7 {
		run = p.server.want(202, "POST /v1/runs", `{"goal": "busy"}`).Run
		// A window that this one opens has its token, and shares its six connections.
		p.holds(`(window.others ??= []).push(open("#/runs/" + args[0], "", "popup,width=400,height=300"))`, run)
	}
	p.holds(`others.every(other => other.document.querySelector(".question"))`)
	p.holds(`others.every(other => !other.document.hidden)`)
	p.holds(`location.hash = "#/runs/" + args[0]`, run)
	p.click("button", "Approve")
	p.see("[aria-label=Approvals]", "Approved by Kim")
	p.holds(`others.at(-1).document.querySelector("[aria-label=Approvals]")`)
	p.holds(`(others.forEach(other => other.close()), true)`)
}

func pageTellsOfAHang(p *tab) {
	server, err := url.Parse(p.server.URL)
	check(p, err)
	proxy, answer := httputil.NewSingleHostReverseProxy(server), make(chan struct{})
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/approve") {
			select {
			case <-answer:
			case <-time.After(patience):
			}
		}
		proxy.ServeHTTP(w, r)
	}))
	defer slow.Close()
	run := p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "release"}`).Run
	p.navigate(slow.URL + "/#token=" + p.token("ann", "approve"))
	p.click(".run", "release")
	p.click("button", "Approve")
	p.see(".question [role=alert]", "has not answered yet")
	close(answer)
	p.server.until(run, "completed")
	p.status("Completed")
	p.count("[role=alert]", 0)
	p.open()
}

func pageRecordsNames(p *tab) {
	p.holds(`(localStorage.clear(), true)`)
	p.start("busy")
	p.see(".account", "The server's token")
	p.click("button", "Approve")
	p.see("dialog", "What is your name?")
	p.audit("name")
	p.keys(kb.Escape)
	p.see(".question", "Nothing was sent")
	p.click("button", "Approve")
	p.fill("dialog input", " Lee "+kb.Enter)
	p.see("[aria-label=Approvals]", "Approved by Lee")
	p.click("button", "Cancel run")
	p.click("dialog button", "Cancel and roll back")
	p.see("[aria-label=Cancelled]", "By Lee")
	p.see(".account", "Lee")
	p.click("button", "Change name")
	p.fill("dialog input", "Leigh"+kb.Enter)
	p.see(".account", "Leigh")
	p.holds(`find(".verdict", "").textContent.startsWith("Approved by Lee")`) // It has not come too late.

	p.server.want(202, "POST /v1/runs", `{"goal": "busy again"}`)
	p.openAs(p.token("ann", "approve,dba"))
	p.see(".account", "ann approve, dba")
	p.count("a[href='#/new']", 0)
	p.click(".run", "busy again")
	p.click("button", "Reject")
	p.see("[aria-label=Approvals]", "Rejected by ann")
	p.click(".account button", "Sign out")
	p.see("h1", "Enter the server's token")
}

func pagePutsAttentionFirst(p *tab) {
	p.server.want(202, "POST /v1/runs", `{"script": "busy", "goal": "busy"}`)
	undone := p.server.want(200, "POST /v1/runs?wait=true", `{"script": "busy", "goal": "stuck"}`).Run
	p.server.want(200, "POST /v1/runs/"+undone+"/cancel?wait=true", "{}")
	p.server.want(200, "POST /v1/runs?wait=true", `{"script": "busy", "goal": "nap"}`)
	p.holds(`[...document.querySelectorAll(".runs :is(h3, .run .name)")].map(e => e.textContent).join() === args[0]`, "Needs attention2,stuck,busy,Latest,nap")
	p.see(".run", "Needs a decision")
	p.see(".run:has([data-status='rollback incomplete'])", "Rollback incomplete")
	p.holds(`document.title.startsWith("(2) ")`)

	// A hidden tab gets no frames.
	p.setPolling(false)
	p.holds(`(window.requestAnimationFrame = () => 0)`)
	p.server.want(200, "POST /v1/runs?wait=true", `{"script": "bare", "goal": "release"}`)
	if !eventually(func() bool { return evaluate[bool](p, `document.title.startsWith("(3) ")`) }) {
		p.Fatal("a hidden tab's title does not count the new question")
	}
	p.open()

	p.fill(".chooser select", "deploy")
	p.see(".runs", "No runs yet")
	p.holds(`location.search === "?script=deploy" && !document.title.startsWith("(")`)
}

func pageDropsOldRunsThatAreDecided(p *tab) {
	oldest := p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "release"}`).Run
	for range 51 {
		p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "release"}`)
	}
	p.setPolling(true)
	p.click("button", "More that need attention")
	p.see(".runs .count", "52")
	p.asAnn(oldest, "approve", "")
	p.see(".runs .count", "51")
}

func pageShowsWhatTheAddressNames(p *tab) {
	p.visitNew("quick one")
	p.visitNew("quick two")
	p.fill("[aria-label=Search]", "two")
	p.holds(`location.search === "?search=two"`)
	p.holds(`(history.back(), true)`)
	p.see("h1", "quick one")

	p.expected = "404"
	p.navigate(p.server.URL + "/?script=gone#/new")
	p.see(".caution", "no script “gone”")
	p.count("#goal", 0)
	p.fill(".chooser select", "A")
	p.count("#goal", 1)
	p.count(".run", 2)
}

func pageFindsOldRuns(p *tab) {
	p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "nap", "context": {"order": "A&17"}}`)
	p.server.want(200, "POST /v1/scripts/busy/triggers/yearly/fire?wait=true", "{}")
	for i := range 60 {
		p.server.want(202, "POST /v1/runs", fmt.Sprintf(`{"goal": "quick %d"}`, i))
	}
	p.count(".run", 50)
	p.click("button", "Older runs")
	p.count(".run", 62)
	last := p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "quick at last"}`).Run
	p.count(".run", 63) // None has fallen between the pages.

	p.fill("[aria-label=Search]", "a&17")
	p.count(".run", 1)
	p.click(".run", "nap")
	p.holds(`location.search === "?search=a%2617"`)
	p.do(chromedp.Reload())
	p.holds(`document.querySelector("[aria-label=Search]")?.value === "a&17"`)
	p.count(".run", 1)
	p.see("main time[title]", "")
	p.holds(`[...document.querySelectorAll("time")].every(time => / (UTC|GMT|[A-Z]{3,4})\S*$/.test(time.title || time.textContent))`)

	p.click("button", "Clear the filters")
	p.fill("[aria-label=Trigger]", "y")
	p.see(".run", "yearly")
	p.count(".run", 1)

	var began struct{ Started string }
	check(p, json.Unmarshal([]byte(p.server.want(200, "GET /v1/runs/"+last, "").Body), &began))
	p.navigate(p.server.URL + "/?since=" + url.QueryEscape(began.Started))
	p.see(".run", "quick at last")
	p.holds(`!find(".run", "nap") && document.querySelector("[name=since]").value`)
	p.audit("filters")
	p.fill("[aria-label=Time]", "Last h")
	p.count(".run", 50)
	p.holds(`location.search === "?since=1h"`)
}
