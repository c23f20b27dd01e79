package main

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// TestPageSteps finds failures among a run's steps, and reads its replans, its rounds and what it has left.
func TestPageSteps(t *testing.T) {
	pageCases{
		"failures": {"steps.lua", inTurn(pageGoesToFailures, pageShowsFailedItems, pageFiltersSteps)},
		"plans":    {"steps.lua", inTurn(pageKeepsAReplacedFailure, pageReadsRoundByRound, pageUndoesEachRound)},
		"left":     {"steps.lua", inTurn(pageLeadsWithAnIncompleteRollback, pageShowsStandingWork)},
		"charts":   {"steps.lua", inTurn(pageShowsFailedBars, pageShowsBoundValues, pageTellsLongIDsApart)},
		"stuck":    {"steps.lua", inTurn(pageShowsAnUnresumableRun, pageShowsPendingDecisions)},
	}.run(t)
}

// inTurn has several uses share a server.
func inTurn(uses ...func(*tab)) func(*tab) {
	return func(p *tab) {
		for _, use := range uses {
			use(p)
		}
	}
}

// showRunOf runs a goal until it ends or waits, and opens its page.
func (p *tab) showRunOf(goal string) (run string) {
	p.Helper()
	run = p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "`+goal+`"}`).Run
	p.holds(`location.hash = "#/runs/" + args[0]`, run)
	p.see("h1", goal)
	return run
}

// texts waits until the matches, from the top down, have just these texts.
func (p *tab) texts(selector string, want ...string) {
	p.Helper()
	p.holds(`String([...document.querySelectorAll(args[0])]
		.sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y).map(e => e.textContent)) === String(args[1])`, selector, want)
}

// atStep waits until a step is the chosen one, and nothing hides it in the graph.
func (p *tab) atStep(id string) {
	p.Helper()
	p.texts(".inspector h2", id)
	p.holds(`(node => {
		const { x, y } = node?.getBoundingClientRect() ?? {};
		return node?.title === args[0] && node.contains(document.elementFromPoint(x + 20, y + 20));
	})(find(".node[aria-selected=true]", ""))`, id)
}

func pageGoesToFailures(p *tab) {
	p.showRunOf("many")
	p.status("Completed")
	p.click(".tally button", "2 failed")
	p.atStep("s300")
	p.keys(kb.Enter)
	p.atStep("s2040")
	p.see(".inspector [aria-label=Error]", "no luck with 2040")
	p.see(".steps .note", "Steps 2,001 to 2,050 of 2,050")

	p.holds(`location.hash.endsWith("?step=s2040")`)
	p.do(chromedp.Reload())
	p.atStep("s2040")
	p.click("button", "Earlier steps")
	p.atStep("s2000")
}

func pageShowsFailedItems(p *tab) {
	p.showRunOf("items")
	p.click(".node", "report")
	p.click(".tally button", "1 failed item")
	p.atStep("patch")
	p.see(".inspector [aria-label=Items] li:first-child", "host 70 is down") // Less its colours.
	p.see(".inspector [aria-label=Items] li:first-child", "#70")
	p.see(".inspector .facts + [aria-label=Items] button", "Show all 80")
	p.count(".lane .bar[data-status=failed]", 1) // Though the step has too many for a bar each.
	p.audit("steps-items")
}

func pageFiltersSteps(p *tab) {
	only := func(ids ...string) {
		p.Helper()
		p.texts(".node .name", ids...)
		p.texts(".lane .name", ids...)
	}
	p.fill("[aria-label='Filter steps']", " cache WARM")
	only("prepare")
	p.see(".steps .note", "1 of 3 steps")
	p.fill("[aria-label='Filter steps']", "nowhere")
	p.see(".steps .note", "No step matches")
	p.click("button", "Clear the filter")
	p.fill("[aria-label='Status of steps']", "F")
	only("patch")
	p.click(".tally button", "3 completed") // It goes to a step that the filter hides.
	only("prepare", "patch", "report")
}

func pageKeepsAReplacedFailure(p *tab) {
	p.showRunOf("smoke")
	p.status("Completed")
	for _, chart := range []string{".canvas", ".lanes"} {
		p.texts(chart+" :is(.section, .name)", "First plan", "build", "smoke", "Replan 1", "restart", "smoke", "announce")
	}
	p.click(".node[data-status=completed]", "smoke")
	p.see(".inspector [aria-label=Output]", "2")
	p.holds(`!find(".inspector [aria-label=Error]", "") && !find(".inspector", "Attempt 2")`)
	p.click(".node[data-status=failed]", "smoke")
	p.holds(`location.hash.endsWith("?step=smoke&nth=1")`)
	p.do(chromedp.Reload())
	p.see(".inspector [aria-label=Error]", "502 from the gateway")
	p.see(".inspector", "Attempt 2")
	p.see(".inspector .facts", "First plan")
	p.audit("steps-replan")
}

func pageReadsRoundByRound(p *tab) {
	p.showRunOf("grow")
	p.count(".node", 201)
	p.count(".lane", 201)
	p.click(".tally button", "1 failed")
	p.atStep("look")
	p.see(".inspector [aria-label=Error]", "no luck with 42")

	p.click("[aria-label='Next round']", "")
	p.texts(".canvas :is(.section, .name)", "Round 1", "setup", "look", "add")
	p.keys(kb.Enter)
	p.texts(".lanes :is(.section, .name)", "Round 2", "look", "add")
	p.see(".inspector [aria-label=Output]", "2")
	p.see("[aria-label=Round] option", "Round 42 · failed")
	p.audit("steps-round")
}

func pageUndoesEachRound(p *tab) {
	p.showRunOf("scale")
	p.texts(".node[data-status=compensated] .name", "scale", "scale")
	p.click(".tally button", "1 failed undo")
	p.see(".node[aria-selected=true][aria-label$='Round 2']", "Undo failed")
	p.see(".inspector [aria-label=Undo]", "node 2 is stuck")
	p.count(".inspector [aria-label=Undo] li", 1)
}

func pageLeadsWithAnIncompleteRollback(p *tab) {
	p.showRunOf("unwind")
	p.see(".heading + .alarm", "The rollback is incomplete")
	p.see(".alarm", "1 of 41 undos is left")
	p.see(".alarm", "The work of mail still stands")
	p.audit("steps-incomplete")
	p.click(".alarm button", "book #2")
	p.atStep("book")
	p.focused(".node", "book")
	p.see(".inspector [aria-label=Undo] li:first-child", "#2 ")
	p.see(".inspector [aria-label=Undo] button", "Show all 40")
}

func pageShowsStandingWork(p *tab) {
	p.showRunOf("mail")
	p.see(".meta", "Rolled back, but the work of mail still stands")
	p.see(".outcome h3", "Rolled back, but the work of mail still stands")
	p.count(".alarm", 0)
	p.audit("steps-standing")
}

func pageShowsFailedBars(p *tab) {
	p.showRunOf("overlap")
	p.count(".bar", 3)
	p.holds(`(failed => [...document.querySelectorAll(".bar[data-status=completed]")]
		.every(bar => bar.getBoundingClientRect().bottom <= failed.top))(find(".bar[data-status=failed]", "").getBoundingClientRect())`)
}

func pageShowsBoundValues(p *tab) {
	p.showRunOf("bound")
	p.see(".inspector [aria-label='Waits for']", "Signal: paid/7")
	p.click(".node", "Run: ship 7 for ‹the output of paid, field name›")
	p.see(".inspector [aria-label='Arguments, as planned']", `{"n": 7}`)
	p.click(".node", "greet")
	p.see(".inspector .parts > [aria-label=Command]", `["echo","‹each item›",7]`)
	p.click(".inspector summary", "#1")
	p.see(".inspector details[open]", `["echo","ann",7]`)
}

func pageTellsLongIDsApart(p *tab) {
	p.do(chromedp.EmulateViewport(390, 844))
	p.showRunOf("regions")
	for _, chart := range []string{".lane", ".node"} {
		p.count(chart, 4)
		// The last letters of each id lie within the room that it has.
		p.holds(`[...document.querySelectorAll(args[0] + " .name")].every(name => {
			name.scrollIntoView();
			const text = (name.lastElementChild ?? name).firstChild, end = new Range();
			end.setStart(text, Math.max(0, text.length - 9));
			end.setEnd(text, text.length);
			return /^(eu|us)-/.test(end) && end.getBoundingClientRect().right <= name.getBoundingClientRect().right + 1;
		})`, chart)
	}
	p.holds(`document.documentElement.scrollWidth <= 390`)
	p.shoot("steps-long-ids")
}

// restart serves the script anew, with the page closed meanwhile.
func (p *tab) restart(meanwhile func(), args ...string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"))
	p.server.kill()
	meanwhile()
	p.openLater(startServer(p, p.dir, filepath.Base(p.script), args...))
}

// It needs the server that pageShowsAnUnresumableRun leaves, which has room for one run.
func pageShowsPendingDecisions(p *tab) {
	run := p.showRunOf("ask")
	p.server.want(202, "POST /v1/runs", `{"goal": "linger"}`)
	p.see(".run", "Running")
	approve := nexusIn(p.dir, "approve", run, "--reason", "<b>fine</b>")
	check(p, approve.Start())
	defer func() {
		_ = approve.Process.Kill() // It only follows the run.
		_ = approve.Wait()
	}()
	p.see(".caution", "is recorded, and not yet applied: <b>fine</b>")
	p.audit("steps-pending")
}

// The stored script of a run no longer loads when its signal comes.
func pageShowsAnUnresumableRun(p *tab) {
	run := p.showRunOf("nap")
	p.restart(func() {
		write(p, p.dir, "steps.lua", `nexus.step("ask", { match = "ask", approve = true })
nexus.step("linger", { match = "linger", sh = "sleep 60" })`)
		write(p, p.dir, "expired", "")
		check(p, nexusIn(p.dir, "signal", "go").Run())
	}, "--max-active", "1")
	p.holds(`location.hash = "#/runs/" + args[0]`, run)
	p.see(".alarm[aria-label='This run cannot be carried on']", "the licence has expired")
	p.status("Stuck")
}
