package main

func pageChoosesAScript(p *tab) {
	p.server.want(200, "POST /v1/runs?wait=true", `{"script": "guarded", "by": "ann"}`)
	p.see(".runs .caption", "guarded")
	p.click(".run", "")
	p.see(".question", "for dba (other than ann)")
	p.see(".meta", "by ann")

	p.click("a", "New run")
	p.click("button.script", "bare")
	p.see("h1", "New run of bare")
	p.see(".runs", "No runs yet")
	p.click("button", "Preview plan")
	p.click("button", "Start run")
	p.status("Waiting")
	p.see(".meta", "bare.lua")
	p.count(".run", 1)

	p.server.want(200, "POST /v1/scripts/awkward/triggers/new-year/pause", `{"by": "bob"}`)
	p.click("a.brand", "")
	p.fill(".chooser select", "aw")
	p.see(".trigger", "by bob")
}
