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

func findBrowser(t *testing.T, program string) string {
	skipIfShort(t, "starts a browser")
	path, err := exec.LookPath(program)
	if err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skipf("the page's test needs %s on the path", program)
	}
	return path
}

// startChromium starts a browser, with no sandbox only if it runs as root: chromedp sees to that.
func startChromium(t *testing.T) context.Context {
	path := findBrowser(t, "chromium")
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("disable-popup-blocking", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
	})
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	check(t, chromedp.Do(browser))
	return browser
}

// browser is what the cases need of one.
type browser interface {
	navigate(url string)
	await(promise string) json.RawMessage
	clickAt(x, y float64)
	keys(keys string)
}

// chromium implements browser.
type chromium struct{ *tab }

func (c chromium) navigate(url string)  { c.do(chromedp.Navigate(url)) }
func (c chromium) clickAt(x, y float64) { c.do(chromedp.MouseClickXY(x, y)) }
func (c chromium) keys(keys string)     { c.do(chromedp.KeyEvent(keys)) }

func (c chromium) await(promise string) json.RawMessage {
	c.Helper()
	value, err := chromedp.Run(c.ctx, chromedp.Evaluate[json.RawMessage](promise, chromedp.EvalAwaitPromise))
	check(c, err)
	return value
}

// tab is the page of one server, open in the browser.
type tab struct {
	*testing.T
	browser
	ctx      context.Context // Chromium's, if that is the browser.
	server   *served
	dir      string // It has a copy of testdata/page.
	script   string
	expected string // Text that a console error may have without failing the test.
}

// serveTab serves a copy of a script.
func serveTab(t *testing.T, script string) *tab {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/page")))
	return &tab{T: t, server: startServer(t, dir, script), dir: dir, script: filepath.Join(dir, script)}
}

// openTab serves a script and opens its page, in the browser's one tab, since a new one is
// slow to start. Whatever the console complains of, such as an exception or a breach of the content
// security policy, fails the test.
func openTab(browser context.Context, t *testing.T, script string) *tab {
	p := serveTab(t, script)
	ctx, stopListening := context.WithCancel(browser)
	p.ctx, p.browser = ctx, chromium{p}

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

// open signs in with the server's own token, as somebody who has told the page that their name is Kim.
func (p *tab) open() {
	p.Helper()
	p.openAs(p.server.Token)
	p.holds(`(localStorage.setItem("name", "Kim"), true)`)
}

// openLater opens the page of a server that has started after the tab, and so would stop before the tab is left.
func (p *tab) openLater(server *served) {
	p.Helper()
	p.server = server
	p.Cleanup(func() { p.navigate("about:blank") })
	p.open()
}

func (p *tab) openAs(token string) {
	p.Helper()
	p.navigate("about:blank")
	p.navigate(p.server.URL + "/#token=" + token)
}

// token makes a named one, with roles and groups between commas.
func (p *tab) token(name, roles string) string {
	p.Helper()
	token, err := nexusIn(p.dir, "token", "add", name, "--role", roles).Output()
	check(p, err)
	return strings.TrimSpace(string(token))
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
	var value T
	check(p, json.Unmarshal(p.await(call), &value))
	return value
}

// holds waits until a JavaScript expression is true. It lets the page draw first, so that it never judges what a key or a click has outdated.
func (p *tab) holds(expression string, args ...any) {
	p.Helper()
	afterNextFrame := "(await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn))), Boolean(" + expression + "))"
	if !eventually(func() bool { return evaluate[bool](p, afterNextFrame, args...) }) {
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

// click clicks with the mouse, once the element is enabled, uncovered and has stopped moving.
// If the page moves even so, the click that misses is swallowed, and made again.
func (p *tab) click(selector, text string) {
	p.Helper()
	for missed := true; missed; missed = evaluate[bool](p, `(window.aim?.guard.abort(), Boolean(window.aim?.missed))`) {
		p.holds(`await (async element => {
			if (!element || element.disabled) return false;
			element.scrollIntoView({ block: "nearest" });
			const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
			const at = centre(element.getBoundingClientRect());
			await new Promise(requestAnimationFrame);
			if (String(at) !== String(centre(element.getBoundingClientRect())) || !element.contains(document.elementFromPoint(...at))) return false;
			window.aim = { at, guard: new AbortController() };
			addEventListener("click", event => {
				aim.missed = !element.contains(event.target) && !find(...args)?.contains(event.target);
				if (aim.missed) event.preventDefault(), event.stopPropagation();
			}, { capture: true, once: true, signal: aim.guard.signal });
			return true;
		})(find(...args))`, selector, text)
		at := evaluate[[2]float64](p, "aim.at")
		p.clickAt(at[0], at[1])
	}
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
