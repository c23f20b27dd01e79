package main

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// moveTo puts the browser in a time zone, or back in the machine's given "".
func (p *tab) moveTo(zone string) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
	check(p, err)
}

// command does what a key such as Ctrl+V does, with the browser's real clipboard.
func (p *tab) command(names ...string) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: names})
	check(p, err)
}

func formPicksTimes(p *tab) {
	p.moveTo("America/St_Johns")
	p.Cleanup(func() { p.moveTo("") })
	p.open()
	p.click("a", "New run")
	p.see("[for=input-at]", "time in America/St_Johns")
	p.see("[for=input-holidays]", "list of dates")
	p.shows("#input-deadline", "2030-01-31T05:30:30")
	p.fill("#input-day", "03292026")
	p.pasteOver("#input-holidays", "2026-12-25\n2026-12-26")
	p.showsRows("holidays", "2026-12-25", "2026-12-26")

	// What a picker cannot show stays in sight, and the server says what is wrong with it.
	p.fill("#goal", "2026-02-30T14:30")
	p.command("selectAll", "copy")
	p.fill("#goal", "report")
	p.fill("#input-at", "")
	p.command("paste")
	p.shows("#input-at", "2026-02-30T14:30")
	p.expected = "400"
	p.click("button", "Preview plan")
	p.see(".problem", "day out of range")
	p.fill("#input-at", kb.Backspace)
	p.focused("#input-at[type=datetime-local]", "")
	p.keys("070120260230P")
	p.shows("#input-at", "2026-07-01T14:30")
	p.click("button", "Preview plan")
	p.see("button", "Start run")
	p.audit("form-times")
	p.click("button", "Start run")

	p.see(".question label", "list of times in America/St_Johns")
	p.pasteOver(".question [name$=send]", "2026-07-02 09:00 +0200")
	p.fill(".question [name$=skip]", "011520260800A")
	p.audit("form-times-ask")
	p.click("button", "Reply")
	p.status("Completed")
	p.got("day", `"2026-03-29"`, "at", `"2026-07-01T14:30:00-02:30"`, "deadline", `"2030-01-31T09:00:30.5Z"`, "holidays", `["2026-12-25","2026-12-26"]`,
		"ask", `{"send":"2026-07-02T09:00:00+02:00","skip":["2026-01-15T08:00:00-03:30"]}`)

	p.click("a", "Run again")
	p.shows("#input-at", "2026-07-01T14:30")
	p.shows("#input-day", "2026-03-29")
}
