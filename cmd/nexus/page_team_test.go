package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestPageTeam(t *testing.T) {
	pageCases{
		"signals":  {"crew.lua", pageSendsSignals},
		"locks":    {"crew.lua", pageShowsLocks},
		"tree":     {"crew.lua", pageShowsTheTree},
		"triggers": {".", pageWorksTriggers},
	}.run(t)
}

// rest starts a run, and returns once it has ended or waits.
func (p *tab) rest(goal string) (run string) {
	p.Helper()
	return p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "`+goal+`"}`).Run
}

func (p *tab) goTo(hash string) {
	p.Helper()
	p.holds(`(location.hash = args[0], true)`, hash)
}

// loseNextReply lets the page's next POST arrive, and drops what the server answers.
func (p *tab) loseNextReply() {
	p.Helper()
	p.holds(`(real => window.fetch = async (url, options) => {
		const reply = await real(url, options);
		if (options.method !== "POST") return reply;
		window.fetch = real;
		throw new TypeError("lost");
	})(window.fetch.bind(window))`)
}

func (p *tab) wantIn(path, text string) {
	p.Helper()
	if body := p.server.want(200, "GET "+path, "").Body; !strings.Contains(body, text) {
		p.Fatalf("%s lacks %s: %s", path, text, body)
	}
}

func pageSendsSignals(p *tab) {
	oldest, older, chosen, newer := p.rest("payment one"), p.rest("payment two"), p.rest("payment three"), p.rest("payment four")
	p.goTo("#/runs/" + chosen)
	p.see(".wait [role=timer]", "Gives up in 2d 23h 59m")
	p.see(".wait [role=timer]", "Ends in 1h 29m")
	p.holds(`find("[role=timer]", "").textContent !== args[0]`, evaluate[string](p, `find("[role=timer]", "").textContent`))
	p.shoot("waits")

	p.click(".wait button", "Send signal")
	p.see(".recipients", "payment one "+oldest)
	p.see("dialog .caution", "is 3rd in line")
	p.fill("dialog textarea", "yes")
	p.audit("signal")
	p.click("dialog button", "Send")
	p.see("dialog [role=alert]", "Value is not valid JSON")

	p.server.want(200, "POST /v1/runs/"+oldest+"/cancel?wait=true", "")
	p.fill("dialog textarea", `{"n": 9007199254740993}`)
	p.click("dialog button", "Send")
	p.see("dialog [role=alert]", "those who would get it have changed")
	p.see(".recipients", older)
	p.holds(`(b => (b.click(), b.click(), true))(find("dialog button", "Send"))`)
	p.focused(".receipt", "went to payment two "+older+", and not to this run")
	p.shoot("signal-sent")
	p.server.until(older, "completed")
	p.wantIn("/v1/runs/"+older, `{"n":9007199254740993}`)

	p.click(".wait button", "Send signal")
	p.see(".recipients", "(this run)")
	p.loseNextReply()
	p.click("dialog button", "Send")
	p.status("Completed")
	p.click("dialog button", "Try again")
	p.see(".receipt", "went to this run")
	p.see(".receipt", "not sent again")
	p.wantIn("/v1/signals", newer)

	p.rest("payment five")
	p.goTo("#/runs/" + newer)
	p.click(".wait button", "Send signal")
	p.click("dialog label", "all that wait (2)")
	p.loseNextReply()
	p.click("dialog button", "Send")
	p.click("dialog button", "Try again")
	p.see(".receipt", "went to 2 waiters")
	p.wantIn("/v1/signals", `"kept":[]`)

	p.goTo("#/runs/" + p.rest("dots"))
	p.see("h1", "dots")
	p.click(".wait button", "Send signal")
	p.click("dialog button", "Send")
	p.status("Completed")

	p.goTo("#/runs/" + p.rest("hushed"))
	p.see(".wait", "Its name holds a secret")
	p.count(".wait button", 0)

	p.openAs(p.token("vic", "approve"))
	p.goTo("#/runs/" + p.rest("payment six"))
	p.see(".account", "vic")
	p.see(".wait", "paid/<b>7</b>")
	p.count(".wait button", 0)
}

func pageShowsLocks(p *tab) {
	first, second, third := p.rest("migrate users"), p.rest("migrate orders"), p.rest("migrate stock")
	p.server.want(200, "POST /v1/signals/early", `{"note": "<b>soon</b>"}`)
	p.goTo("#/runs/" + third)
	p.see(".wait", "Held by migrate users "+first)
	p.see(".wait", "2nd of 2 in the queue")
	p.audit("lock-wait")
	p.click(".wait a", "All locks")
	p.see(".holders", first)
	p.see("[aria-label=Locks] .place:nth-child(1) .turn + div", second)
	p.see("[aria-label=Locks] .place:nth-child(2)", third)
	p.see("[aria-label=Signals] .waiters", first)
	p.see(".kept", "<b>soon</b>")
	p.audit("locks")

	p.expected = "409"
	p.click(".holders button", "Release")
	p.server.want(200, "POST /v1/runs/"+first+"/cancel?wait=true", "")
	p.see(".holders", second)
	p.see("dialog", "from migrate users "+first)
	p.shoot("release")
	p.click("dialog button", "Release by force")
	p.see("dialog [role=alert]", "does not have the lock")
	p.keys(kb.Escape)

	p.click(".holders button", "Release")
	p.fill("dialog [name=reason]", "it hangs"+kb.Enter)
	p.see(".receipt", "from migrate orders")
	p.see(".holders", third)

	p.click("[aria-label=Signals] button", "Drop")
	p.server.want(200, "POST /v1/signals/early", "")
	p.click("dialog button", "Drop")
	p.see("dialog [role=alert]", "Nothing was dropped")
	p.see("dialog h2", "Drop 2 kept signals?")
	p.click("dialog button", "Drop")
	p.see(".receipt", "Dropped 2")
	p.count(".kept", 0)

	p.click(".receipt ~ .queues [aria-label=Signals] a", second)
	p.see(".caution", "released by force by Kim: it hangs")

	p.server.want(200, "POST /v1/signals/early", "")
	limited, err := nexusIn(p.dir, "token", "add", "eve", "--role", "admin", "--script", "crew").Output()
	check(p, err)
	for name, token := range map[string]string{"bob": p.token("bob", "run"), "eve": strings.TrimSpace(string(limited))} {
		p.openAs(token)
		p.see(".account", name)
		p.click("main a", "Locks and signals")
		p.see(".holders", third)
		p.see("[aria-label=Signals]", "migrated")
		p.holds(`String([...document.querySelectorAll(".queue button")].map(b => b.textContent)) === "Send"`)
	}
}

func pageShowsTheTree(p *tab) {
	p.goTo("#/runs/" + p.rest("world"))
	p.count(".relative", 5)
	p.see(".tree li:nth-child(1)[aria-level='1']", "region eu")
	p.see(".tree li:nth-child(2)[aria-level='2']", "host stuckNeeds a decision")
	p.see(".tree li:nth-child(3)", "host fineCompleted")
	p.see(".node[data-status=waiting]", "regionsNeeds approval") // A grandchild asks.
	p.audit("tree")
	p.fill(".relative", kb.ArrowLeft)
	p.count(".relative", 3)
	p.keys(kb.ArrowRight)
	p.count(".relative", 5)
	p.keys(kb.ArrowDown + kb.Enter)
	p.see("h1", "host stuck")
	p.see("[aria-label=Family] li:nth-child(1)", "world")
	p.see("[aria-label=Family] li:nth-child(2)", "region eu")
	p.see("[aria-label=Family] [aria-current]", "This run")
	p.shoot("ancestors")

	size := 1000
	if racing() {
		size = 150
	}
	hosts := slices.Repeat([]string{"fine"}, size)
	hosts[129], hosts[139] = "broken", "stuck"
	fleet := p.server.want(200, "POST /v1/runs?wait=true", `{"goal": "fleet", "context": {"hosts": ["`+strings.Join(hosts, `", "`)+`"]}}`)
	p.goTo("#/runs/" + fleet.Run)
	p.see("[aria-label='Child runs'] header", fmt.Sprint("1 in need of attention · 1 failed · ", size-2, " completed"))
	p.see(".tree li:nth-child(1)", "hosts #140")
	p.see(".tree li:nth-child(2)", "the disk is <i>full</i>")
	p.count(".relative", 10)
	p.shoot("fleet")
	p.click(".tree button", "Show 100 more")
	p.count(".relative", 110)
	p.focused(".relative", "hosts #9 ")
	p.fill("[aria-label='Find a child run']", "#147")
	p.count(".relative", 1)
}

func pageWorksTriggers(p *tab) {
	p.click("button.script", "rota")
	p.see(".trigger", "02:30:00 GMT+1 in Europe/Berlin")
	p.holds(`Boolean(find(".trigger", "in your zone")) === (new Date(2030, 1).getTimezoneOffset() !== -60)`)
	p.audit("triggers")

	p.click("[aria-label='Pause: yearly']", "")
	p.fill("dialog [name=reason]", "the <b>audit</b>")
	p.holds(`(history.replaceState(null, "", "?script=awkward#/"), dispatchEvent(new PopStateEvent("popstate")))`)
	p.see("h1", "awkward.lua")
	p.holds(`(localStorage.clear(), true)`)
	p.click("dialog button", "Pause")
	p.fill("[aria-label='Your name']", "Kim"+kb.Enter)
	p.see(".receipt", "yearly of rota is paused")
	p.fill(".chooser select", "rota")
	p.see(".paused", "Paused by Kim")
	p.see(".paused", "the <b>audit</b>")
	p.click("[aria-label='Unpause: yearly']", "")
	p.click("dialog button", "Unpause")
	p.see(".receipt", "no longer paused")

	p.click("[aria-label='Backfill: yearly']", "")
	p.see("dialog label", "in Europe/Berlin")
	p.holds(`Object.entries(args[0]).every(([name, value]) => Object.assign(find("dialog [name=" + name + "]", ""), { value }).dispatchEvent(new Event("input")))`,
		map[string]string{"from": "2020-02-01T02:30", "to": "2022-02-01T02:29"})
	p.audit("backfill")
	save := func(old, now string) {
		write(p.T, p.dir, "rota.lua", strings.Replace(read(p.dir, "rota.lua"), old, now, 1))
	}
	save("Europe/Berlin", "Asia/Tokyo")
	p.see(".trigger", "Asia/Tokyo")
	p.see("dialog label", "in Europe/Berlin")
	p.click("dialog button", "Queue the runs")
	p.see("dialog [role=alert]", "the trigger has changed")
	p.see("dialog label", "in Asia/Tokyo")
	p.click("dialog button", "Queue the runs")
	p.see(".receipt", "Queued 2 runs")
	p.see(".receipt li", "2021, 02:30:00 GMT+9")
	p.shoot("backfilled")

	p.click("[aria-label='Fire: push']", "")
	p.fill("dialog [name=payload]", `{"ref": "main"}`)
	p.shoot("fire")
	p.loseNextReply()
	p.click("dialog button", "Fire")
	p.see("dialog button", "Try again")
	p.keys(kb.Escape)
	p.click("[aria-label='Fire: push']", "")
	p.click("dialog button", "Try again")
	p.see("h1", "deploy")
	p.see(".meta", "by Kim, through push")
	p.see("[aria-label=Context]", `"ref": "main"`)
	p.click("a.brand", "")
	p.click("[aria-label='Fire: push']", "")
	p.click("dialog button", "Fire")
	p.see(".receipt", "Skipped")

	p.click("[aria-label='Show runs: yearly']", "")
	p.holds(`location.search === "?script=rota&trigger=yearly"`)
	p.count(".run", 2)
	p.click("[aria-label='Fire: yearly']", "")
	p.fill("#fire-depth", "3")
	save(`region = "us" } })`, `region = "asia" } }) nexus.step("new", { match = "novel", sleep = "1s" })`)
	p.see(".chips", "novel")
	p.click("dialog button", "Fire")
	p.see("dialog [role=alert]", "has changed")
	p.click("dialog button", "Fire")
	p.see("[aria-label=Context]", `"depth": 3`)
	p.see("[aria-label=Context]", `"region": "asia"`)
	p.click("a.brand", "")
	p.click("[aria-label='Fire: inbox']", "")
	p.fill("dialog [name=path]", "late.csv"+kb.Enter)
	p.see("[aria-label=Context]", `/late.csv"`)

	for roles, want := range map[string]string{"viewer": "Show runs", "run": "Fire,Backfill,Show runs"} {
		p.openAs(p.token("a-"+roles, roles))
		p.click("button.script", "rota")
		p.see(".account", "a-"+roles)
		p.holds(`String([...find(".trigger", "yearly")?.querySelectorAll("button") ?? []].map(b => b.textContent)) === args[0]`, want)
	}
}
