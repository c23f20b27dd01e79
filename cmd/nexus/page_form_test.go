package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPageForm(t *testing.T) {
	pageCases{
		"choices":      {"form.lua", formKeepsChoices},
		"save":         {"form.lua", formDropsThePreviewOnASave},
		"start":        {"form.lua", formStartsOnlyWhenMeant},
		"values":       {"form.lua", formSendsWhatItShows},
		"lists":        {"form.lua", formHasRowsForLists},
		"back":         {"form.lua", formOutlastsThePage},
		"again":        {"form.lua", formRunsAgain},
		"again of one": {".", formRunsAgainAmongScripts},
		"ask":          {"form.lua", formOfAnAsk},
		"times":        {"times.lua", formPicksTimes},
	}.run(t)
}

// edit saves the script with texts replaced, given as old and new in turn, and waits for the server to have it.
func (p *tab) edit(replacements ...string) {
	p.Helper()
	p.server.save(p.T, p.dir, "form.lua", strings.NewReplacer(replacements...).Replace(read(p.dir, "form.lua")))
}

// setPolling stops the page from learning of saves, as if its next poll were not due, or has it poll at once.
func (p *tab) setPolling(on bool) {
	p.Helper()
	p.holds(`(Object.defineProperty(document, "hidden", { value: !args[0], configurable: true }),
		document.dispatchEvent(new Event("visibilitychange")))`, on)
}

func (p *tab) shows(selector, want string) {
	p.Helper()
	p.holds(`(e => (e?.selectedOptions?.[0]?.text ?? e?.value) === args[1])(document.querySelector(args[0]))`, selector, want)
}

func (p *tab) showsRows(name string, want ...string) {
	p.Helper()
	p.holds(`[...document.querySelectorAll(args[0])].map(e => e.value).join("|") === args[1]`, "[name$=-"+name+"]", strings.Join(want, "|"))
}

// pasteOver pastes over what a field holds.
func (p *tab) pasteOver(selector, text string) {
	p.Helper()
	p.fill(selector, "")
	p.holds(`(clipboardData => {
		clipboardData.setData("text/plain", args[0]);
		const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
		return !document.activeElement.dispatchEvent(event) || document.execCommand("insertText", false, args[0]);
	})(new DataTransfer())`, text)
}

func (p *tab) launch() {
	p.Helper()
	p.click("button", "Preview plan")
	p.click("button", "Start run")
	p.status("Completed")
}

// got checks values that the last run has written down, given as names and JSON in turn.
func (p *tab) got(want ...string) {
	p.Helper()
	var values map[string]json.RawMessage
	check(p, json.Unmarshal([]byte(read(p.dir, "got.json")), &values))
	for ; len(want) > 0; want = want[2:] {
		same(p.T, want[0], string(values[want[0]]), want[1])
	}
}

const wholeAuth = `"Bearer ` + hookSecret + `"`

func formKeepsChoices(p *tab) {
	p.click("a", "New run")
	p.fill("#goal", "ship")
	p.fill("#input-env", "s")
	p.edit(`"staging", "production", "lab"`, `"production", "lab", "staging", "edge"`, `default = "small"`, `default = "large"`)
	p.setPolling(true)
	p.see("[aria-label=Changes]", `The default of tier is "large" now, and was "small". The field keeps what it had.`)
	p.shows("#input-env", "staging")
	p.shows("#input-tier", "small")
	p.launch()
	p.got("env", `"staging"`, "tier", `"small"`)

	p.holds(`(history.back(), true)`)
	p.shows("#input-env", "staging")
	p.edit(`"staging", `, "")
	p.setPolling(true)
	p.see("[aria-label=Changes]", `env no longer takes "staging", so it has been cleared.`)
	p.shows("#input-env", "Choose…")
	p.click("button", "Preview plan")
	p.see(".problem", "env has been cleared")
	p.focused("#input-env", "")
	p.audit("form-cleared")
	p.keys("l")
	p.launch()
	p.got("env", `"lab"`)
}

func formDropsThePreviewOnASave(p *tab) {
	p.preview("ship")
	p.edit("default = 5", "default = 7", "local function", `nexus.step("wipe", { match = "ship", sh = "true" }) local function`)
	p.setPolling(true)
	p.see("[aria-label=Changes]", "The script has changed (form.lua), so the preview no longer holds.")
	p.see("[aria-label=Changes]", "The default of count is 7 now, and was 5.")
	p.count(".launch", 0)
	p.shows("#input-count", "7")
	p.shoot("form-changed")
	p.setPolling(false)
	p.click("button", "Preview plan")
	p.see(".launch", "this plan adds wipe")
	p.count("[aria-label=Changes]", 0)
	p.audit("form-preview")

	// The page has not heard of this save when Start is clicked.
	p.expected = "409"
	p.edit("default = 7", "default = 9")
	p.click("button", "Start run")
	p.see(".problem", "Nothing was started")
	p.see("[aria-label=Changes]", "The default of count is 9 now")
	same(p.T, "the runs", len(p.server.want(200, "GET /v1/runs", "").Runs), 0)
	p.setPolling(true)
	p.launch()
	p.got("count", "9")
	p.see(".meta", "by Kim")
}

func formStartsOnlyWhenMeant(p *tab) {
	p.preview("ship")
	p.holdPosts()
	p.holds(`(find("button", "Start run").dispatchEvent(new MouseEvent("click", { detail: 2 })), true)`)
	same(p.T, "the requests after the second click of a pair", evaluate[int](p, "posts"), 0)

	p.click("button", "Start run")
	p.click("a.brand", "")
	p.count("#goal", 0)
	p.holds(`(letGo(), true)`)
	p.see(".run", "Completed")
	same(p.T, "the page after a late reply", evaluate[string](p, "location.hash"), "#/")
}

func formSendsWhatItShows(p *tab) {
	p.click("a", "New run")
	p.fill("#goal", "ship")
	p.shows("#input-notes", "first\nsecond\n")
	p.shoot("form")
	p.fill("#input-label", kb.Backspace)
	p.see(".input:has(#input-label)", "It is sent empty")
	p.fill("#input-count", kb.Backspace)
	p.see(".input:has(#input-count)", "Empty, so it uses the default, 5")
	p.launch()
	p.got("label", `""`, "count", "5", "notes", `"first\r\nsecond\n"`, "auth", wholeAuth)

	p.click("a", "New run")
	p.pasteOver("#goal", "ship\n")
	p.shows("#goal", "ship")
	p.fill("#input-label", "one")
	p.do(chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(8))) // With Shift.
	p.keys("two" + kb.Enter + "three")
	p.pasteOver("#input-notes", "pasted\n  lines")
	p.fill("#input-auth", kb.End+"x")
	p.click("button", "Preview plan")
	p.see(".problem", "auth has [secret HOOK_SECRET], which is not the secret itself")
	p.click(".input:has(#input-auth) button", "Use the default")
	p.launch()
	p.got("label", `"one\ntwo\nthree"`, "notes", `"pasted\n  lines"`, "auth", wholeAuth)
}

func formHasRowsForLists(p *tab) {
	p.do(chromedp.EmulateViewport(390, 844))
	p.preview("ship")
	p.click("[aria-label='Remove hosts, item 1']", "")
	p.count(".launch", 0)
	p.click("[aria-label='Add an item to hosts']", "")
	p.focused("[aria-label='hosts, item 2']", "")
	p.keys(`c, "d"` + kb.Enter)
	p.focused("[aria-label='hosts, item 3']", "")
	p.pasteOver("[aria-label='hosts, item 3']", "e\r\n\r\n f \r\n")
	p.showsRows("hosts", "b", `c, "d"`, "e", "f")

	p.pasteOver("#input-ports", "[80, 9007199254740993]")
	p.showsRows("ports", "80", "9007199254740993")
	p.pasteOver("#input-ports", "443\nssh")
	p.click("button", "Preview plan")
	p.see(".problem", "ports has an item, number 2, that is not a number")
	p.focused("[aria-label='ports, item 2']", "")
	p.audit("form-lists")
	p.click("[aria-label='Remove ports, item 2']", "")
	p.shows("#input-grid", "[1, 2]")
	p.fill("#input-grid", "[3]")
	p.launch()
	p.got("grid", "[[3]]")
	p.got("hosts", `["b","c, \"d\"","e","f"]`, "ports", "[443,9007199254740993]")

	p.holds(`(history.back(), true)`)
	p.pasteOver("#input-ports", strings.Repeat("1\n", 300))
	p.count("textarea#input-ports", 1)
	for left := 3; left >= 0; left-- {
		p.click("[aria-label='Remove hosts, item 1']", "")
		p.count("[name=input-hosts]", max(left, 1))
	}
	p.see(".input:has(#input-hosts)", "It is sent empty")
	p.launch()
	p.got("hosts", "[]", "ports", "["+strings.Repeat("1,", 300)+"9007199254740993]")
}

func formOutlastsThePage(p *tab) {
	p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "ship before"}`)
	p.click("a", "New run")
	p.fill("#goal", "ship it")
	p.fill("#input-env", "l")
	p.fill("#input-hosts", "z")
	filled := func() {
		p.Helper()
		p.shows("#goal", "ship it")
		p.shows("#input-env", "lab")
		p.showsRows("hosts", "z", "b")
	}
	p.click(".run", "ship before")
	p.status("Completed")
	p.holds(`(history.back(), true)`)
	filled()
	p.holds(`!JSON.stringify([sessionStorage, localStorage, history.state]).includes("ship it")`) // It might be a secret.
	p.click("a.brand", "")
	p.click("a", "New run")
	filled()
	p.click("button", "Reset")
	p.shows("#goal", "")
	p.shows("#input-env", "production")

	p.do(chromedp.EmulateViewport(1280, 400))
	p.holds(`(scrollTo(0, 1e4), scrollY > 300)`)
	check(p, os.WriteFile(p.script, []byte(`error("half an edit")`), 0o600))
	p.holds(`(notice => {
		const { x, y, height } = notice?.getBoundingClientRect() ?? {};
		return scrollY > 300 && y >= 0 && notice.contains(document.elementFromPoint(x + 50, y + height / 2));
	})(find("[aria-label='Reload error']", "half an edit"))`)

	p.fill("#goal", "private")
	p.click("button", "Sign out")
	p.see("h1", "token")
	p.holds(`sessionStorage.length === 0`)
}

func formRunsAgain(p *tab) {
	p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "ship", "context": {
		"env": "lab", "label": "key=`+hookSecret+`", "hosts": ["x", "", "y\r\nz"], "ports": [1], "count": 40}}`)
	p.edit(`, "lab"`, "", `ports = "integer[]?"`, `owner = "string?"`, `default = "small"`, `default = "large"`, "max = 50", "max = 30")
	p.setPolling(true)
	p.click(".run", "ship")
	p.status("Completed")
	p.shoot("run-again-button")
	p.click("a", "Run again")
	p.shows("#goal", "ship")
	for _, note := range []string{
		`env no longer takes "lab"`, "label held a secret", "ports is no longer an input, so [1] is left out",
		`tier is "small" as in that run`, "count is 40, which is outside its limits",
	} {
		p.see("[aria-label=Differences]", note)
	}
	p.audit("form-again")
	p.fill("#goal", "something else")
	p.click(".meta a", "")
	p.click("a", "Run again")
	p.shows("#goal", "ship")
	p.fill("#input-env", "s")
	p.fill("#input-count", "30")
	p.click("button", "Preview plan")
	p.see(".problem", "label has [secret HOOK_SECRET]")
	p.fill("#input-label", "typed")
	p.click(".meta a", "")
	p.status("Completed")
	p.holds(`(history.back(), true)`)
	p.launch()
	p.got("label", `"typed"`, "hosts", `["x","","y\r\nz"]`, "tier", `"small"`, "auth", wholeAuth, "notes", `"first\r\nsecond\n"`)

	p.openAs(p.token("eve", "approve"))
	p.click(".run", "ship")
	p.status("Completed")
	p.see(".account", "eve")
	p.holds(`!find("a", "Run again") && (location.hash = "#/new")`)
	p.see(".blank", "That takes the role run, and your token has only approve.")
	p.count("form", 0)
}

func formRunsAgainAmongScripts(p *tab) {
	run := p.server.want(200, "POST /v1/runs?wait=true", `{"script": "awkward", "goal": "quick", "context": {"n": 9007199254740993}}`).Run
	p.navigate(p.server.URL + "/?script=bare#/runs/" + run)
	p.click("a", "Run again")
	p.see("h1", "Run again: awkward")
	p.shows("#input-Context", `{"n": 9007199254740993}`)
	p.launch()
	p.see(".meta", "awkward.lua")
	p.see("[aria-label=Context]", "9007199254740993")

	p.expected = "404"
	p.holds(`(location.hash = "#/again/gone")`)
	p.see(".blank", `have no run "gone"`)
}

func formOfAnAsk(p *tab) {
	p.start("order")
	p.shows(".question [name$=address]", "1 High Street\nLeeds")
	p.click("button", "Reply")
	p.status("Completed")
	p.got("address", `"1 High Street\nLeeds"`, "auth", wholeAuth, "parts", `["bolt"]`, "remark", "")

	p.start("order more")
	p.pasteOver(".question [name$=parts]", "nut\nscrew")
	p.pasteOver(".question [name$=remark]", "ring\ntwice")
	p.fill(".question [name$=address]", kb.Backspace)
	p.showsRows("parts", "nut", "screw")
	p.audit("form-ask")
	p.click("button", "Reply")
	p.status("Completed")
	p.got("address", `""`, "parts", `["nut","screw"]`, "remark", `"ring\ntwice"`)
}
