package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// TestPageInFirefox repeats a few of the cases, which between them use most of the page.
func TestPageInFirefox(t *testing.T) {
	browser := startFirefox(t)
	for name, test := range (pageCases{
		"approve": {"deploy.lua", pageApproves},
		"waits":   {"waits.lua", pageShowsWaits},
		"cancel":  {"awkward.lua", pageCancels},
	}) {
		t.Run(name, func(t *testing.T) {
			p := serveTab(t, test.script)
			p.browser = firefox{t, browser}
			p.open()
			p.holds(`(window.thrown = [], addEventListener("error", e => thrown.push(e.message)), true)`)
			test.use(p)
			p.holds("thrown.length === 0")
			p.navigate("about:blank")
		})
	}
}

// firefoxSettings let it choose its port, and keep it from looking up any host.
const firefoxSettings = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("ui.prefersReducedMotion", 1);
`

// marionette is a connection to Firefox. Each message of that protocol is a length, a colon and JSON.
type marionette struct {
	net.Conn
	replies *bufio.Reader
}

func startFirefox(t *testing.T) marionette {
	path, profile := findBrowser(t, "firefox-esr"), t.TempDir()
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	process := exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", profile, "--window-size", "1280,800")
	process.Env, process.SysProcAttr = append(os.Environ(), "HOME="+profile), &syscall.SysProcAttr{Setpgid: true}
	check(t, process.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-process.Process.Pid, syscall.SIGKILL) // It may have ended.
		_ = process.Wait()
	})
	var conn net.Conn
	if !eventually(func() bool {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		conn, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		return conn != nil
	}) {
		t.Fatal("Firefox has not started")
	}
	t.Cleanup(func() { _ = conn.Close() })
	f := firefox{t, marionette{conn, bufio.NewReader(conn)}}
	f.read(new(any)) // Its greeting.
	f.send("NewSession", map[string]any{})
	return f.marionette
}

// firefox implements browser.
type firefox struct {
	t *testing.T
	marionette
}

func (f firefox) read(into any) {
	f.t.Helper()
	check(f.t, f.SetDeadline(time.Now().Add(patience)))
	var length int64
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	check(f.t, err)
	message, err := io.ReadAll(io.LimitReader(f.replies, length))
	check(f.t, err)
	check(f.t, json.Unmarshal(message, into))
}

func (f firefox) send(command string, params any) json.RawMessage {
	f.t.Helper()
	message, err := json.Marshal([]any{0, 1, "WebDriver:" + command, params})
	check(f.t, err)
	check(f.t, f.SetDeadline(time.Now().Add(patience)))
	_, err = fmt.Fprintf(f, "%d:%s", len(message), message)
	check(f.t, err)
	var failure *struct{ Error, Message string }
	var result struct{ Value json.RawMessage }
	if f.read(&[]any{new(int), new(int), &failure, &result}); failure != nil {
		f.t.Fatalf("%s: %s: %s", command, failure.Error, failure.Message)
	}
	return result.Value
}

func (f firefox) navigate(url string) { f.send("Navigate", map[string]any{"url": url}) }

func (f firefox) await(promise string) json.RawMessage {
	f.t.Helper()
	return f.send("ExecuteScript", map[string]any{"script": "return " + promise, "args": []any{}})
}

func (f firefox) perform(device string, actions ...map[string]any) {
	f.send("PerformActions", map[string]any{"actions": []any{map[string]any{"type": device, "id": device, "actions": actions}}})
}

func (f firefox) clickAt(x, y float64) {
	f.perform("pointer", map[string]any{"type": "pointerMove", "x": int(x), "y": int(y)},
		map[string]any{"type": "pointerDown", "button": 0}, map[string]any{"type": "pointerUp", "button": 0})
}

// webDriverKeys gives the keys that the cases press the codes that WebDriver has for them.
var webDriverKeys = strings.NewReplacer(kb.Tab, "\ue004", kb.Enter, "\ue007", kb.Escape, "\ue00c")

func (f firefox) keys(keys string) {
	var actions []map[string]any
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, map[string]any{"type": "keyDown", "value": string(key)}, map[string]any{"type": "keyUp", "value": string(key)})
	}
	f.perform("key", actions...)
}
