package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// TestPage uses the page of nexus serve as a person would, in headless Chromium.
func TestPage(t *testing.T) {
	browser := startChromium(t)
	for name, test := range map[string]struct {
		script string
		use    func(*tab)
	}{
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
		"scripts":      {".", pageChoosesAScript},
	} {
		t.Run(name, func(t *testing.T) { test.use(openTab(browser, t, test.script)) })
	}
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
	p.see(".runs h3", "Waiting")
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
	p.status("Failed")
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

	p.server = startServer(p, filepath.Dir(p.script), p.script)
	p.open()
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

// startChromium starts a browser, with no sandbox only if it runs as root: chromedp sees to that.
func startChromium(t *testing.T) context.Context {
	skipIfShort(t, "starts Chromium")
	path, err := exec.LookPath("chromium")
	if err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skip("the page's test needs chromium on the path")
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
	})
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	check(t, chromedp.Do(browser))
	return browser
}

// tab is the page of one server, open in the browser.
type tab struct {
	*testing.T
	ctx      context.Context
	server   *served
	script   string
	expected string // Text that a console error may have without failing the test.
}

// openTab serves a copy of a script and opens its page, in the browser's one tab, since a new one is
// slow to start. Whatever the console complains of, such as an exception or a breach of the content
// security policy, fails the test.
func openTab(browser context.Context, t *testing.T, script string) *tab {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/page")))
	ctx, stopListening := context.WithCancel(browser)
	p := &tab{T: t, ctx: ctx, server: startServer(t, dir, script), script: filepath.Join(dir, script)}

	var complaints []string
	var listening sync.WaitGroup
	console := chromedp.Console(ctx)
	listening.Go(func() {
		for m, err := range console {
			if err == nil && (m.IsException() || m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleWarning) {
				complaints = append(complaints, fmt.Sprintf("%s (%s:%d)", m, m.URL, m.Line+1))
			}
		}
	})
	t.Cleanup(func() {
		p.do(chromedp.Navigate("about:blank")) // Before the server stops, or the page would miss it.
		stopListening()
		listening.Wait()
		for _, complaint := range complaints {
			if p.expected == "" || !strings.Contains(complaint, p.expected) {
				t.Error("the console says:", complaint)
			}
		}
	})
	p.do(chromedp.EmulateViewport(1280, 800))
	p.open()
	return p
}

func (p *tab) open() {
	p.Helper()
	p.do(chromedp.Navigate(p.server.URL + "/#token=" + p.server.Token))
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	check(p, chromedp.Do(p.ctx, actions...))
}

// evaluate gives a JavaScript expression's value. In it, find(selector, text) is the first match
// that has the text, and args are the arguments.
func evaluate[T any](p *tab, expression string, args ...any) T {
	p.Helper()
	encoded, err := json.Marshal(args)
	check(p, err)
	const find = `(selector, text) => [...document.querySelectorAll(selector)].find(e => e.textContent.includes(text))`
	call := fmt.Sprintf("(async (find, args) => %s)(%s, %s)", expression, find, encoded)
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](call, chromedp.EvalAwaitPromise))
	check(p, err)
	return value
}

// holds waits until a JavaScript expression is true.
func (p *tab) holds(expression string, args ...any) {
	p.Helper()
	trueOrNextFrame := "Boolean(" + expression + ") || new Promise(requestAnimationFrame).then(() => false)"
	if !eventually(func() bool { return evaluate[bool](p, trueOrNextFrame, args...) }) {
		p.Fatalf("never true: %s %q\nthe page shows:\n%.3000s", expression, args, evaluate[string](p, "document.body.innerText"))
	}
}

func (p *tab) see(selector, text string) {
	p.Helper()
	p.holds("find(...args)", selector, text)
}

func (p *tab) status(want string) {
	p.Helper()
	p.see("[role=status]", want)
}

func (p *tab) count(selector string, want int) {
	p.Helper()
	p.holds("document.querySelectorAll(args[0]).length === args[1]", selector, want)
}

func (p *tab) focused(selector, text string) {
	p.Helper()
	p.holds("find(...args) === document.activeElement", selector, text)
}

func (p *tab) keys(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// click clicks with the mouse, once the element is enabled, uncovered and has stopped moving.
func (p *tab) click(selector, text string) {
	p.Helper()
	p.holds(`await (async element => {
		if (!element || element.disabled) return false;
		element.scrollIntoView({ block: "nearest" });
		const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
		window.aim = centre(element.getBoundingClientRect());
		await new Promise(requestAnimationFrame);
		const still = String(aim) === String(centre(element.getBoundingClientRect()));
		return still && element.contains(document.elementFromPoint(...aim));
	})(find(...args))`, selector, text)
	at := evaluate[[2]float64](p, "aim")
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

// fill types over what a field holds.
func (p *tab) fill(selector, text string) {
	p.Helper()
	p.holds(`(field => field && (field.focus(), field.select?.(), true))(find(args[0], ""))`, selector)
	p.keys(text)
}

// tabTo presses Tab until the focus is on a match.
func (p *tab) tabTo(selector string) {
	p.Helper()
	for range 40 {
		if p.keys(kb.Tab); evaluate[bool](p, "document.activeElement.matches(args[0])", selector) {
			return
		}
	}
	p.Fatal("Tab never reaches", selector)
}

// preview fills in the form, with inputs as names and values in turn, and waits for the plan.
func (p *tab) preview(goal string, inputs ...string) {
	p.Helper()
	p.click("a", "New run")
	p.fill("#goal", goal)
	for input := range slices.Chunk(inputs, 2) {
		p.fill("#input-"+input[0], input[1])
	}
	p.click("button", "Preview plan")
	p.see("button", "Start run")
}

func (p *tab) start(goal string, inputs ...string) {
	p.Helper()
	p.preview(goal, inputs...)
	p.click("button", "Start run")
	p.see("h1", goal)
}
