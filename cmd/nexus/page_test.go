package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// pageCases are uses of the page by name, each with the script that is served, or "." for all of them.
type pageCases map[string]struct {
	script string
	use    func(*tab)
}

func (cases pageCases) run(t *testing.T) {
	browser := startChromium(t)
	for name, test := range cases {
		t.Run(name, func(t *testing.T) {
			p := openTab(browser, t, test.script)
			test.use(p)
			p.audit(t.Name())
		})
	}
}

// TestPage uses the page of nexus serve as a person would, in headless Chromium.
func TestPage(t *testing.T) {
	pageCases{
		"approve":      {"deploy.lua", pageApproves},
		"reject":       {"deploy.lua", pageRejects},
		"replan":       {"deploy.lua", pageShowsReplans},
		"rounds":       {"rounds.lua", pageShowsRounds},
		"keyboard":     {"deploy.lua", pageWorksByKeyboard},
		"token":        {"deploy.lua", pageAsksForToken},
		"reload error": {"deploy.lua", pageShowsReloadError},
		"markup":       {"awkward.lua", pageKeepsMarkupAsText},
		"plan":         {"awkward.lua", pageApprovesPlan},
		"resume":       {"awkward.lua", pageResumes},
		"aftermath":    {"aftermath.lua", pageShowsAftermath},
		"cancel":       {"awkward.lua", pageCancels},
		"crash":        {"awkward.lua", pageSurvivesCrash},
		"list":         {"awkward.lua", pageFiltersAndPages},
		"waits":        {"waits.lua", pageShowsWaits},
		"ask":          {"waits.lua", pageRejectsAsk},
		"sub-agent":    {"agent.lua", pageShowsASubAgentsQuestion},
		"bare approve": {"bare.lua", pageApprovesBare},
		"family":       {"family.lua", pageShowsFamily},
		"large":        {"awkward.lua", pageShowsLargeRuns},
		"late choice":  {"awkward.lua", pageFollowsALinkAfterAChoice},
		"scripts":      {".", pageChoosesAScript},
	}.run(t)
}

func pageApproves(p *tab) {
	p.see(".runs", "No runs yet")
	p.holds(`location.hash === "#/"`) // The token has left the address.
	p.preview("deploy", "version", "v2.4.1")
	p.see(".node", "promote")
	p.see(".runs", "No runs yet")

	p.holds(`(b => (b.click(), b.click(), true))(find("button", "Start run"))`)
	p.status("Waiting")
	p.see(".question", "Promote v2.4.1 to production?")
	p.see(".question pre", `"image": "checkout:v2.4.1"`)
	p.see(".runs h3", "Needs attention")
	p.fill(".question input", "the graphs look fine")
	p.click("button", "Approve")

	p.status("Completed")
	p.see(".outcome", "checkout:v2.4.1 has 100% of the traffic")
	p.see("[aria-label=Approvals]", "the graphs look fine")
	p.click(".node", "scan")
	p.see(".inspector [aria-label=Attempts]", "the scanner is busy")
	p.see(".inspector [aria-label=Attempts]", "Attempt 2")
	p.count(".run", 1)
	p.count(".lane", 6)
}

func pageShowsWaits(p *tab) {
	p.start("order")
	p.status("Waiting")
	p.see("[aria-label='Waiting for']", "Sleeps until")
	p.see("[aria-label='Waiting for']", "paid/<b>42</b>")
	p.see("[aria-label='Waiting for']", "Not ready yet")
	p.see(".node", "Waits for a signal")
	p.count(".question", 1)
	p.count("#app b", 0)

	p.expected = "400"
	p.fill(".question [type=number]", "50")
	p.fill(".question [name$=label]", "Disk")
	p.click("button", "Reply")
	p.see(".question [role=alert]", `field "label"`)
	p.fill(".question [name$=label]", "disk")
	p.click("button", "Reply")
	p.see("[aria-label=Approvals]", `"gb": 50`)
	p.see("[aria-label=Approvals]", `"region": "eu"`)

	p.server.want(200, "POST /v1/signals/paid/%3Cb%3E42%3C/b%3E", "")
	p.status("Completed")
	p.count("[aria-label='Waiting for']", 0)
}

func pageShowsFamily(p *tab) {
	p.start("order")
	p.see(".question", "asked by child run")
	p.see(".question pre", "true")
	p.see(".node[data-status=waiting]", "pay")
	p.click("button", "Approve")
	p.status("Completed")

	p.click("[aria-label='Child runs'] a", "")
	p.see("h1", "charge the card")
	p.click(".meta a", "")
	p.see("h1", "order")

	p.click("button", "Roll back")
	p.see("dialog .nested", "charge")
	p.see("dialog", "Has no undo")
	p.click("dialog button", "Undo its work")
	p.status("Cancelled")
	p.see("[aria-label='Rolled back']", "pay")
}

func pageRejectsAsk(p *tab) {
	p.start("order")
	p.see(".question", "How large a disk?")
	p.click("button", "Reject")
	p.status("Rejected")
}

func pageShowsASubAgentsQuestion(p *tab) {
	p.start("travel")
	p.see(".question", "asked by sub-agent clerk")
	p.see(".inspector [aria-label=Calls]", "waiting: clerk: ask_user")
	p.fill(".question [name$=answer]", "aisle")
	p.click("button", "Reply")
	p.status("Completed")
	p.see(".inspector [aria-label=Calls]", "completed: clerk: ask_user")
	p.holds(`!document.querySelector(".inspector").textContent.includes("interrupted")`)
}

func pageApprovesBare(p *tab) {
	p.start("release")
	p.see(".question", "Go live?")
	p.count(".question .subject", 0)
	p.click("button", "Approve")
	p.status("Completed")
}

func pageRejects(p *tab) {
	p.do(chromedp.EmulateViewport(390, 844))
	p.start("deploy", "version", "v1")
	p.see(".question", "Promote v1")
	p.holds(`document.documentElement.scrollWidth <= 390`)
	p.click("button", "Reject")
	p.status("Rejected")
	p.see("[aria-label='Rolled back']", "migrate")
	p.click(".node[data-status=compensated]", "canary")
	p.see(".inspector [aria-label=Undo]", "traffic.restore")
}

func pageShowsReplans(p *tab) {
	p.start("deploy", "version", "v1", "trouble", "registry")
	p.status("Completed")
	p.see("[aria-label=Plans]", "Replaced after build failed")
	p.see("[aria-label=Plans]", "the registry answered 503")
	p.see(".node[data-status=completed]", "build-on-mirror")
	p.see(".node[data-status=dropped]", "promote")
}

func pageShowsRounds(p *tab) {
	p.start("grow")
	p.see(".question", "then another round")
	p.click("button", "Approve")
	p.see(".question", "round 2")
	p.see(".question [data-change=kept]", "will not run")
	p.count(".question [data-change=new]", 3)
	p.click("button", "Approve")
	p.see(".question", "round 2 · replan 1")
	p.see(".question", "Dropped: notify, migrate")
	p.see(".question", "in spite of the failure")
	p.click("button", "Approve")

	p.status("Completed")
	p.see(".meta", "2 rounds")
	p.see(".caution", "Dropped by a later plan: migrate")
	p.see(".node[data-status=dropped]", "migrate")
	p.see("[aria-label=Plans]", "2 rounds · 1 replan")
}

func pageWorksByKeyboard(p *tab) {
	p.click("a", "New run")
	p.focused("#goal", "")
	p.keys("deploy" + kb.Tab + "v3" + kb.Enter)
	p.focused(".launch", "")
	p.keys(kb.Tab + kb.Enter)
	p.see(".question pre", "checkout:v3")

	p.tabTo(".node")
	for _, move := range [][2]string{
		{kb.ArrowUp, "canary"}, {kb.Home, "build"}, {kb.ArrowDown, "scan"}, {kb.ArrowRight, "migrate"},
	} {
		p.keys(move[0])
		p.focused(".node[aria-selected=true]", move[1])
		p.see(".inspector h2", move[1])
	}

	p.tabTo(".question .primary")
	p.keys(kb.Enter)
	p.status("Completed")
	p.focused("main", "")
}

func pageAsksForToken(p *tab) {
	p.expected = "401"
	p.holds(`(sessionStorage.clear(), true)`)
	p.do(chromedp.Reload())
	p.fill("[name=token]", "wrong"+kb.Enter)
	p.see("[role=alert]", "does not accept")
	p.fill("[name=token]", p.server.Token+kb.Enter)
	p.see("h1", "deploy.lua")
}

func pageShowsReloadError(p *tab) {
	p.see("h1", "deploy.lua")
	check(p, os.WriteFile(p.script, []byte(`error("<i>half an edit</i>")`), 0o600))
	p.see("[aria-label='Reload error']", "<i>half an edit</i>")
}

func pageKeepsMarkupAsText(p *tab) {
	const goal = "markup <i>now</i>"
	p.start(goal, "Context", `{"value": 9007199254740993}`)
	p.status("Failed")
	p.see("h1", goal)
	p.see(".run", goal)
	p.see(".node", "<img src=x onerror=alert(1)>")
	p.see(".outcome", "<script>alert(2)</script>")
	p.click(".node", "__proto__")
	p.see(".inspector [aria-label=Output]", "<b>bold</b>")
	p.click(".node", "echo")
	p.see(".inspector [aria-label=Arguments]", "9007199254740993")
	p.count("#app :is(i, b, script, img[onerror])", 0)
}

func pageApprovesPlan(p *tab) {
	p.see("[aria-label=Triggers]", "Europe/Oslo")
	p.start("careful")
	p.see(".question .plan", "echo wiping the cache")
	p.click("button", "Approve")
	p.status("Completed")
	p.count("[aria-label=Plans] summary", 1)
}

func pageResumes(p *tab) {
	p.start("mend")
	p.status("Failed")
	p.click("button", "Resume")
	p.click("dialog label", "Skip")
	p.click("dialog button", "Resume run")
	p.status("Completed")
	p.see(".node[data-status=skipped]", "broken")
	p.see(".inspector h2", "onward")
	p.see(".inspector [aria-label=Attempts]", "Attempt 1") // Only the rejoined stream can have told this.
	p.see(".outcome", "carried on")
}

func pageShowsAftermath(p *tab) {
	p.preview("ship")
	p.see(".planned .no-undo", "No undo")
	p.click("a.brand", "")
	p.start("ship")
	p.status("Rollback incomplete")
	p.see(".inspector", "the carrier is closed")
	p.see(".outcome [aria-label='Still standing, with no undo']", "mail")
	p.click("button", "Resume")
	p.click("dialog label", "Skip")
	p.click("dialog button", "Resume run")
	p.see(".outcome", "Skipped")
	p.see(".node", "Undo skipped")
}

func pageCancels(p *tab) {
	p.start("linger")
	p.see(".inspector [aria-label=Log]", "still here")
	p.click("button", "Cancel run")
	p.see("dialog", "Cancel this run?")
	p.keys(kb.Escape)
	p.count("dialog", 0)
	p.status("Running")
	p.click("button", "Cancel run")
	p.click("dialog button", "Cancel and roll back")
	p.status("Cancelled")
}

func pageSurvivesCrash(p *tab) {
	p.expected = "net::ERR_"
	p.start("linger")
	p.see(".inspector [aria-label=Log]", "still here")
	p.server.kill()
	p.see("[role=alert]", "cannot be reached")

	p.openLater(startServer(p, filepath.Dir(p.script), p.script))
	p.click(".run", "linger")
	p.see(".caution", "Cut short")
	p.click("button", "Resume")
	p.count("dialog :checked", 0) // Whether to repeat the call is for the person to say.
	p.click("dialog label", "Skip")
	p.click("dialog button", "Resume run")
	p.status("Completed")
}

func pageFiltersAndPages(p *tab) {
	p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "careful"}`)
	p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "mend"}`)
	for range 50 {
		p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "quick"}`)
	}
	p.do(chromedp.Reload())
	p.count(".run", 51)
	p.see(".run:first-of-type", "careful") // The oldest, but it waits.
	p.click("button", "Older runs")
	p.see(".run", "mend")
	p.count(".run", 52)
	p.fill("[aria-label=Status]", "F")
	p.count(".run", 1)
	p.see(".run", "mend")
}

// The chosen step goes into the address after a pause, which may end just as a link is followed.
func pageFollowsALinkAfterAChoice(p *tab) {
	p.start("chain")
	p.status("Completed")
	p.holds(`(addEventListener("hashchange", event => event.stopImmediatePropagation(), { capture: true, once: true }), true)`)
	address := evaluate[string](p, `(find(".node", "s1").focus(), location.hash = "#/new", await new Promise(r => setTimeout(r, 400)), location.hash)`)
	if address != "#/new" {
		p.Error("the address has gone back to", address)
	}
}

func pageShowsLargeRuns(p *tab) {
	for _, shape := range []string{"chain", "fan"} {
		p.start(shape)
		p.count(".node[data-status=completed]", 500)
		p.count(".lane", 500)
		p.click(".node", "s1")
		p.keys(kb.End)
		p.focused(".node[aria-selected=true]", "s500")
	}
	p.start("long")
	p.see(".outcome button", "Show all 100,007 characters")
	p.holds(`!find(".outcome", "the end")`)
	p.click(".outcome button", "Show all")
	p.see(".outcome", "the end")
}
