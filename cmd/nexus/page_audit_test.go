package main

import (
	_ "embed"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var shots = flag.String("shots", "", "a folder for pictures of the page")

//go:embed testdata/browser/audit.js
var auditScript string

// audit checks that the page can be read and reached as it is now: wide and in the light, and on a phone in the dark.
// The end of every case has one. With the flag -shots, it saves their pictures too.
func (p *tab) audit(name string) {
	p.Helper()
	for _, look := range []struct {
		scheme        string
		width, height int64
	}{{"dark", 390, 844}, {"light", 1280, 800}} {
		p.do(chromedp.EmulateViewport(look.width, look.height))
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}}
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		check(p, err)
		const redrawn = "await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))))"
		for _, problem := range evaluate[[]string](p, "("+redrawn+", (\n"+auditScript+")())") {
			p.Errorf("%s, %d px: %s", look.scheme, look.width, problem)
		}
		p.shoot(fmt.Sprint(name, "-", look.scheme))
	}
}

// shoot saves a picture for a person to look at, if the flag -shots names a folder.
func (p *tab) shoot(name string) {
	p.Helper()
	if *shots == "" {
		return
	}
	picture, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
	check(p, err)
	check(p, os.WriteFile(filepath.Join(*shots, strings.ReplaceAll(name, "/", "-")+".png"), picture, 0o600))
}
