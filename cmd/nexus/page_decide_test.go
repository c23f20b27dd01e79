package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPageDecisions(t *testing.T) {
	pageCases{
		"in place":      {"decide.lua", pageKeepsQuestionsInPlace},
		"loser":         {"decide.lua", pageTellsTheLoser},
		"pending":       {"decide.lua", pageShowsAPendingDecision},
		"subject":       {"decide.lua", pageShowsAllThatIsApproved},
		"interruptions": {"decide.lua", pageExplainsInterruptions},
		"roles":         {"decide.lua", pageOffersWhatTheTokenMay},
		"variables":     {"decide.lua", pageOffersChangedVariables},
	}.run(t)
}

// visitNew starts a run through the API, and opens its page once it has stopped.
func (p *tab) visitNew(goal string) (run string) {
	p.Helper()
	run = p.server.want(200, "POST /v1/runs?wait=true", fmt.Sprintf(`{"goal": %q}`, goal)).Run
	p.visitRun(run)
	return run
}

func (p *tab) visitRun(run string) {
	p.Helper()
	p.holds(`(location.hash = "#/runs/" + args[0])`, run)
	p.see(".meta", run)
}

// asAnn decides as a colleague would. The fields each end in a comma.
func (p *tab) asAnn(run, verb, fields string) {
	p.Helper()
	p.server.want(200, "POST /v1/runs/"+run+"/"+verb+"?wait=true", "{"+fields+`"by": "ann"}`)
}

// idOfQuestion gives the field that names a run's open question.
func (p *tab) idOfQuestion(run string, n int) string {
	p.Helper()
	id := evaluate[string](p, `(await (await import("/static/api.js")).get("/runs/" + args[0])).waiting[args[1]].id`, run, n)
	return fmt.Sprintf(`"id": %q,`, id)
}

// unaware keeps the page from hearing of what meanwhile does, until it has sent something itself.
func (p *tab) unaware(meanwhile func()) {
	p.Helper()
	p.holds(`(real => {
		const sent = Promise.withResolvers();
		window.fetch = async (path, options) => {
			const response = await real(path, options);
			if (options.method) sent.resolve();
			return sent.promise.then(() => response);
		};
		return true;
	})(window.fetch)`)
	meanwhile()
}

// holdPosts keeps what the page sends from the server, until letGo() is called in it. It counts them in posts.
func (p *tab) holdPosts() {
	p.Helper()
	p.holds(`((real, gate) => {
		Object.assign(window, { posts: 0, letGo: gate.resolve });
		return window.fetch = async (path, options) => (options.method && (posts++, await gate.promise), real(path, options));
	})(window.fetch, Promise.withResolvers())`)
}

// restartAs replaces the server with one that has another variable, and opens its page.
func (p *tab) restartAs(variable string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"))
	p.server.kill()
	cmd := nexusIn(p.dir, serveArgs(p.script)...)
	cmd.Env = append(cmd.Env, variable)
	p.openLater(startServerBy(p, cmd))
}

func pageKeepsQuestionsInPlace(p *tab) {
	const places = `JSON.stringify([...document.querySelectorAll(".asked")].map(card => card.getBoundingClientRect()))`
	const pointAt = `(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelectorAll(".asked")[args[0]].querySelector(".primary").getBoundingClientRect())`
	const seeSettling = `new MutationObserver(changes => changes.forEach(({ target }) => {
		if (getComputedStyle(target).pointerEvents === "none") window.inert.add(target);
	})).observe(document.body, { subtree: true, attributeFilter: ["data-settling"] })`
	p.holds(`(window.inert = new Set(), ` + seeSettling + `, true)`)
	brief := p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "hurry"}`)
	run := p.visitNew("hosts")
	p.count(".question .primary:enabled:not([data-settling])", 2)
	p.holds(`inert.size === 4`) // Each button took no click when it was new.
	p.count("[data-settling]", 0)

	before, first := evaluate[string](p, places), evaluate[[2]float64](p, pointAt, 0)
	p.asAnn(run, "approve", p.idOfQuestion(run, 0)+fmt.Sprintf(`"reason": %q,`, strings.Repeat("it is fine ", 60)))
	p.see(".answered .verdict", "Approved by ann at ")
	p.do(chromedp.MouseClickXY(first[0], first[1]))
	same(p.T, "the cards' places", evaluate[string](p, places), before)

	// A notice comes above the pointer, and goes again.
	second := evaluate[[2]float64](p, pointAt, 1)
	p.do(chromedp.MouseEvent("mouseMoved", second[0], second[1]))
	p.count(".question:hover", 1)
	script := read(p.dir, "decide.lua")
	check(p, os.WriteFile(p.script, []byte("error('half an edit')"), 0o600))
	p.count("[aria-label='Reload error']", 1)
	p.holds(`Math.abs(`+pointAt+`[1] - args[1]) < 1`, 1, second[1])
	check(p, os.WriteFile(p.script, []byte(script), 0o600))
	p.count("[aria-label='Reload error']", 0)
	p.holds(`Math.abs(`+pointAt+`[1] - args[1]) < 1`, 1, second[1])

	p.asAnn(run, "cancel", `"reason": "not today",`)
	p.see(".verdict", "Withdrawn, as the run was cancelled by ann")
	p.count("[aria-label=Approvals] li", 1) // The click has approved nothing.
	p.audit("closed")
	p.click("button", "Hide the closed questions")
	p.count(".asked", 0)

	// The page's first answer is a late one, so it meets the question however slow the machine is.
	p.holds(`(real => window.fetch = (path, options) =>
		path === "/v1/runs/" + args[0] ? (window.fetch = real, new Response(args[1])) : real(path, options))(window.fetch)`, brief.Run, brief.Body)
	p.visitRun(brief.Run)
	p.see(".answered .verdict", "Expired at ")
}

func pageTellsTheLoser(p *tab) {
	p.expected = "409"
	run := p.visitNew("hosts")
	p.click("button", "Cancel run")
	p.asAnn(run, "approve", p.idOfQuestion(run, 1))
	p.see("dialog .meanwhile", "restart: Approved by ann") // It may still be cancelled.
	p.see("dialog button", "Cancel and roll back")
	p.keys(kb.Escape)
	p.unaware(func() { p.asAnn(run, "approve", "") })
	p.click(".question button", "Reject")
	p.see(".verdict", "Your rejection came too late. Approved by ann at ")

	p.click("button", "Roll back")
	p.see("dialog button", "Undo its work")
	p.asAnn(run, "rollback", `"reason": "a bad build",`)
	p.see("dialog [role=alert]", "A rollback was asked for by ann")
	p.count("dialog .decides", 0)
	p.audit("outdated")
	p.click("dialog button", "Close")

	// It fails again just as before, so only the server can know that the choice is for an older failure.
	run = p.visitNew("mend")
	p.click("button", "Resume")
	p.click("dialog label", "Skip")
	p.unaware(func() { p.asAnn(run, "resume", "") })
	p.click("dialog button", "Resume run")
	p.see("dialog [role=alert]", "Resumed by ann")
	p.see("dialog [role=alert]", "Nothing that you chose here was done")
	p.count(".node[data-status=skipped]", 0)
	p.click("dialog button", "Close")

	p.click("button", "Cancel run")
	p.asAnn(run, "cancel", `"reason": "no use",`)
	p.see("dialog [role=alert]", "Cancelled by ann")
	p.see("dialog [role=alert]", "no use")

	// The dialog is left while its request is on its way.
	run = p.visitNew("hosts")
	p.click("button", "Cancel run")
	p.holdPosts()
	p.click("dialog button", "Cancel and roll back")
	p.keys(kb.Escape)
	p.count("dialog", 0)
	p.asAnn(run, "cancel", "")
	p.holds(`(letGo(), true)`)
	p.see(".warnings", "Your request to cancel has failed. Cancelled by ann")
}

// The server's answer is made up, since a real decision is seldom pending for long enough.
func pageShowsAPendingDecision(p *tab) {
	p.holds(`(real => window.fetch = async (path, options) => {
		const response = await real(path, options);
		if (!/runs\/\w+$/.test(path)) return response;
		const result = await response.json();
		return Response.json({ ...result, pending: [{ action: "reject", id: result.waiting[0].id, by: "ann" }] });
	})(window.fetch)`)
	p.visitNew("hosts")
	p.see(".answered .verdict", "A decision to reject waits for the server. It was made by ann")
	p.count(".answered button", 0)
	p.count(".question .primary", 1)
}

func pageShowsAllThatIsApproved(p *tab) {
	p.visitNew("family")
	p.count(".question .planned", 14)
	for step, text := range map[string]string{
		"image": `"key": "[secret HOOK_SECRET]", "tag": "v8"`, "unbook": "undo", "roll": `"v8 as the output of image, field name"`,
		"web-2": "No undo", "tell": "No undo for mail", "notes": "the end", "check-14": "changes nothing",
	} {
		p.holds(`find(".question .planned", args[0])?.textContent.includes(args[1])`, step, text)
	}
	p.holds(`!/\$from|\$text|Show all/.test(find(".question", "").textContent)`)
	p.holds(`[...document.querySelectorAll(".question *")].every(e => getComputedStyle(e).overflowY !== "auto" || e.scrollHeight <= e.clientHeight)`)
	p.audit("plan")
	p.asAnn(evaluate[string](p, `find(".question a", "").textContent`), "reject", "")
	p.see(".verdict", "Rejected by ann") // It was told to the child.

	p.visitNew("hosts")
	p.see("[aria-label='Item 2 of 2']", "web-2")
	p.see(".question [aria-label=Undo]", `["echo", "restore", "web-2", the output of restart]`)

	p.visitNew("payment")
	p.see(".question pre", "paid/v7")

	run := p.visitNew("travel")
	p.see(".question [aria-label=Undo]", "unbook") // No plan has a model's call.
	p.asAnn(run, "approve", "")
	p.asAnn(run, "rollback", "")
	p.see(".question", "the undo of step trip")
	p.see(".question [aria-label=Undo]", "nothing undoes that")
}

func pageExplainsInterruptions(p *tab) {
	undo := p.server.want(202, "POST /v1/runs", `{"goal": "stuck"}`).Run
	step := p.server.want(202, "POST /v1/runs", `{"goal": "slow"}`).Run
	parent := p.server.want(202, "POST /v1/runs", `{"goal": "nested"}`).Run
	awaitFile(p.T, p.dir, "undoing")
	awaitFile(p.T, p.dir, "refunding")
	awaitFile(p.T, p.dir, "building")
	p.restartAs("UNREAD=")

	p.visitRun(step)
	p.click("button", "Resume")
	p.see("dialog [aria-label='Step build']", "Run the step again")
	p.see("dialog .caution", "needed by push")
	p.audit("interrupted step")
	p.keys(kb.Escape)

	p.visitNew("mend")
	p.click("button", "Resume")
	p.see("dialog .caution", "needed by report, which") // tidy has a default.
	p.keys(kb.Escape)

	p.visitRun(parent)
	p.click("button", "Resume")
	p.see("dialog [aria-label='The undo of step invoice']", "of child run")
	p.asAnn(parent, "resume", `"skip": ["invoice"],`)
	p.see("dialog [role=alert]", "invoice: Undo skipped by ann")
	p.see("[aria-label='Rolled back']", "Skipped by ann")
	p.keys(kb.Escape)
	p.click(".node", "Undo skipped")
	p.see(".inspector [aria-label=Undo]", "Skipped by ann")

	p.visitRun(undo)
	p.see(".caution", "the undo of step charge")
	p.click("button", "Resume")
	p.see("dialog [aria-label='The undo of step charge']", "Run the undo again")
	p.count("dialog .caution", 0)
	p.click("dialog label", "for you to undo by hand")
	p.click("dialog button", "Resume run")
	p.see("[aria-label=Approvals]", "Undo skipped by Kim")
	p.status("Failed")
	p.click(".node", "charge")
	p.see(".inspector h2", "charge")
	p.holds(`!/\b(Undone|Compensated)\b/.test(find("main", "").innerText)`)
}

func pageOffersWhatTheTokenMay(p *tab) {
	bob := p.token("bob", "run")
	own := p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "unbound"}`, "Authorization", "Bearer "+bob).Run
	guarded := p.visitNew("guard")
	p.see(".not-mine", "Only a named person")
	done := p.visitNew("travel")
	p.asAnn(done, "approve", "")
	p.see("button", "Roll back")
	failed := p.visitNew("mend")

	p.openAs(bob)
	p.visitRun(guarded)
	p.see(".not-mine", "takes the role approve")
	p.holds(`!find(".question button", "") && !find("button", "Cancel run")`)
	p.visitRun(done)
	p.holds(`!find("button", "Roll back")`)
	p.visitRun(failed)
	p.see(".controls", "Only an admin may resume it")
	p.visitRun(own)
	p.click("button", "Resume")
	p.see("dialog", "To skip it is to decide its question")
	p.count("dialog [value=skip]", 0)

	p.openAs(p.token("cat", "approve"))
	p.visitRun(guarded)
	p.see(".not-mine", "Only dba may decide this")
}

func pageOffersChangedVariables(p *tab) {
	p.expected = "409"
	asking, failed := p.visitNew("hosts"), p.visitNew("mend")
	p.restartAs("WORKER=two")

	p.visitRun(failed)
	p.click("button", "Cancel run")
	p.click("dialog button", "Cancel and roll back")
	p.click("dialog label", "Go on with the variables")
	p.click("dialog button", "Cancel and roll back")
	p.see(".warnings", "WORKER was not set, and now is")

	p.visitRun(asking)
	p.click("button", "Approve")
	p.see(".question [role=alert]", "WORKER was not set")
	p.audit("pinned")
	p.click("label", "Go on with the variables")
	p.click("button", "Approve")
	p.see(".verdict", "Approved by Kim")
	p.see(".questions > .caution", "WORKER was not set")
	p.holds(`!find(".verdict", "too late")`)
}
