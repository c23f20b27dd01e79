package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPageLogs(t *testing.T) {
	pageCases{
		"colours":  {"printing.lua", pageDrawsColours},
		"attempts": {"printing.lua", pageHasEachAttemptsLog},
		"live":     {"printing.lua", pageFollowsALog},
		"large":    {"printing.lua", pageReadsALargeLog},
		"models":   {"printing.lua", pageShowsConversations},
	}.run(t)
}

const logPane = ".inspector .pane"

// openEnded opens a run that has ended before the page could hear anything of it.
func (p *tab) openEnded(goal string) (run string) {
	p.Helper()
	run = p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "`+goal+`"}`).Run
	p.holds(`location.hash = "#/runs/" + args[0]`, run)
	p.see("h1", goal)
	return run
}

// logReads waits until the headings and the labelled texts of a log are these, in order.
func (p *tab) logReads(rows ...string) {
	p.Helper()
	p.holds(`[...document.querySelectorAll(args[0] + " :is(h4 > span, pre)")]
		.map(e => [e.dataset.label, e.textContent.trim().split("\n")[0]].filter(Boolean).join(": ")).join("|") === args[1]`,
		logPane, strings.Join(rows, "|"))
}

func (p *tab) chooseLog(menu, value string) {
	p.Helper()
	p.holds(`(menu => menu && (menu.value = args[1], menu.dispatchEvent(new Event("change"))))(find(args[0], ""))`,
		".log select[aria-label="+menu+"]", value)
}

// saved clicks a button, and returns the text of the file that this downloads.
func (p *tab) saved(selector, text, name string) string {
	p.Helper()
	dir := p.TempDir()
	_, err := chromedp.Call(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	check(p, err)
	p.click(selector, text)
	var file []byte
	eventually(func() bool {
		file, err = os.ReadFile(filepath.Join(dir, name))
		return len(file) > 0
	})
	check(p, err)
	return string(file)
}

func pageDrawsColours(p *tab) {
	p.openEnded("colours")
	p.holds(`[...document.querySelectorAll("[data-kind=stdout]")].map(e => e.textContent).join("").startsWith(args[0])`,
		"bold red dim underlined inverse\nindexed exact <b>bold</b>\nfetched\nXYcdef\ngreen, and\nstill green\n")
	p.see(logPane+" [data-label=stderr]", "a warning")
	p.audit("colours") // This leaves the page light.
	for _, want := range [][3]string{
		{"bold red", "fontWeight", "700"},
		{"bold red", "color", "rgb(197, 47, 58)"},
		{"underlined", "textDecorationLine", "underline"},
		{"inverse", "backgroundColor", "rgb(26, 28, 35)"},
		{"indexed", "color", "rgb(0, 95, 0)"},
		{"exact", "color", "rgb(1, 2, 3)"},
		{"exact", "backgroundColor", "rgb(250, 240, 230)"},
		{"still green", "color", "rgb(23, 121, 74)"},
	} {
		same(p.T, want[0], evaluate[string](p, `getComputedStyle(find(".pen", args[0]))[args[1]]`, want[0], want[1]), want[2])
	}
	p.holds(`getComputedStyle(find(".pen", "dim")).color !== getComputedStyle(find(".pane", "")).color`)

	p.fill(".log input", "RED D") // It spans two colours.
	p.see(".log mark.current", "red d")
	p.tabTo("[aria-label='Show the log large']")
	p.keys(kb.Enter)
	p.focused("dialog .pane", "still green")
	p.see("dialog .finder", "1 of 1")
	p.audit("large log")
	p.keys(kb.Escape)
	p.focused("[aria-label='Show the log large']", "")
	p.see(logPane, "still green")
}

func pageHasEachAttemptsLog(p *tab) {
	run := p.openEnded("retry")
	second := []string{"#2 · Attempt 2", "sending us, try 2", "warn: no answer", "failed: us is down"}
	p.logReads(append([]string{"#2 · Attempt 1", "sending us, try 1", "warn: no answer", "failed: us is down"}, second...)...)
	p.count("[aria-label^='End of its']", 0)
	p.chooseLog("Attempt", "Attempt 2")
	p.logReads(second...)
	file := p.saved(".inspector [aria-label='Download the whole log']", "", run+"-upload.log")
	for _, want := range []string{"── #1 · Attempt 1", "sending eu, try 1\n── #1 · Undo", "sending us, try 1\n[warn] no answer\n[failed] us is down\n"} {
		has(p.T, file, want)
	}
	p.chooseLog("Item", "1")
	p.logReads("#1 · Attempt 1", "sending eu, try 1", "#1 · Undo", "removed")

	// The tail stands in for a log that is gone.
	check(p, os.Remove(filepath.Join(p.dir, ".state", "logs", run+".jsonl")))
	p.do(chromedp.Reload())
	p.see("[aria-label='End of its log']", "sending us, try 2")

	p.openEnded("private")
	p.see(".inspector .log", `Step "private" has log = false`)

	p.openEnded("again")
	p.click(".node[data-status=completed]", "smoke")
	p.logReads("Attempt 1", "second plan")
	p.click(".node[data-status=failed]", "smoke")
	p.logReads("Attempt 1", "first plan", "failed: exit code 1: first plan")

	// An attempt may begin in the same millisecond as its plan.
	same(p.T, "the plans that it belongs to", evaluate[string](p, `import("/static/steps.js").then(({ hadItsId }) =>
		[{ until: args[0] }, { since: args[0] }].map(step => hadItsId(step, Date.parse(args[0]))).join())`, "2026-03-29T09:00:00.123Z"), "false,true")
}

func pageFollowsALog(p *tab) {
	const atEnd = `(e => e.scrollTop > 0 && e.scrollHeight - e.scrollTop - e.clientHeight < 2)(find(args[0], ""))`
	more := func(lines string) {
		write(p.T, p.dir, "more", "")
		p.see(".log footer", lines+" lines")
	}
	p.start("live")
	p.see(".log footer", "200 lines · following")
	more("400")
	p.holds(atEnd, logPane)

	p.holds(`find(args[0], "").scrollTop = 500`, logPane)
	p.holds(`!find(".log footer", "following")`)
	more("600")
	same(p.T, "the place", evaluate[int](p, `find(args[0], "").scrollTop`, logPane), 500)

	p.click(".log button", "Last line")
	more("800")
	p.holds(atEnd, logPane)
	p.do(chromedp.Reload())
	p.see(".log footer", "800 lines")
	p.click(".log button", "First line")
	p.holds(`(e => e.scrollTop === 0 && e.querySelector("pre").textContent.startsWith("1\n2\n"))(find(args[0], ""))`, logPane)
	p.click("button", "Cancel run")
	p.click("dialog button", "Cancel and roll back")
	p.status("Cancelled")
}

func pageReadsALargeLog(p *tab) {
	const inView = `(([mark, pane]) => mark.top >= pane.top && mark.bottom <= pane.bottom)(
		["mark.current", ".pane"].map(selector => find(selector, "").getBoundingClientRect()))`
	run := p.openEnded("flood")
	p.see(".log .caution", "are shown and searched")
	file := p.saved(".inspector [aria-label='Download the whole log']", "", run+"-flood.log")
	for _, want := range []string{"row 1 of 90000", " bytes missing here", "row 90000 of 90000", "row 50000 of 50000"} {
		same(p.T, want+" is in the file", strings.Count(file, want), 1)
	}

	p.fill(".log input", "row 49999 of")
	p.see(".finder", "1 of 1+")
	p.audit("cut log")
	p.see("pre:has(mark.current)", "row 49999 of 90000") // A change of width keeps the reader's place.
	p.click(".log button", "Read the rest")
	p.holds(`find(".finder", "").textContent === "1 of 2"`)
	p.fill(".log input", "row 7 of")
	p.see(".finder", "1 of 2")
	p.keys(kb.Enter)
	p.see("pre:has(mark.current)", "row 7 of 50000")
	p.holds(inView)
	p.click("[aria-label='Previous match']", "")
	p.see("pre:has(mark.current)", "row 7 of 90000")
	p.holds(inView)
	p.holds(`find(args[0], "").textContent.length < 200_000`, logPane)

	// Scrolling brings in the lines that are not drawn.
	p.holds(`(e => (e.scrollTop += 5000, e.textContent.includes("row 1500 of 90000")))(find(args[0], ""))`, logPane)
	p.fill(".log input", "missing")
	p.see("[data-label=note]", "bytes missing here")
}

func pageShowsConversations(p *tab) {
	run := p.openEnded("travel")
	for label, text := range map[string]string{
		"User": "Book the trip.", "Tools on offer": "clerk", "Model": "calls clerk", "Tool result": "12A",
		"User · in clerk": "Find a seat.", "Model · in clerk": "Seat <i>12A</i> is free.",
	} {
		p.see(logPane+" [data-label='"+label+"']", text)
	}
	const own = "[aria-label='Planning and answer'] "
	p.see(own+"[data-label=User]", "travel")
	p.see(own+"[data-label=Model]", `["trip"]`)
	p.count(own+"[data-label$=clerk]", 0)
	p.see(own+"[data-label=Model]", "You are going.")
	file := p.saved("button", "Download the whole run's log", run+".log")
	for _, want := range []string{"── Planning", "[Model]\n[\"trip\"]\n── trip · Attempt 1", "[Model]\nBooked.\n"} {
		has(p.T, file, want)
	}
}
