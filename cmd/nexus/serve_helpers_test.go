package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// served is a running nexus serve.
type served struct {
	URL, Token string

	t       testing.TB
	process *exec.Cmd
	log     lockedBuffer
	exited  func() error
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// nexusIn returns a command of the real program that works, and keeps its runs, in dir.
func nexusIn(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command("nexus", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "NEXUS_STATE_DIR="+filepath.Join(dir, ".state"), "NEXUS_TOKEN=", "HOOK_SECRET="+hookSecret, "GORACE=atexit_sleep_ms=0")
	return cmd
}

const hookSecret = "It's a Secret to Everybody"

// startServer serves a script, whose path is absolute or from dir, on a free port until the test ends.
func startServer(t testing.TB, dir, script string, args ...string) *served {
	t.Helper()
	return startServerBy(t, nexusIn(dir, serveArgs(script, args...)...))
}

func serveArgs(script string, more ...string) []string {
	return append([]string{"serve", script, "--json", "--listen", "127.0.0.1:0"}, more...)
}

func startServerBy(t testing.TB, process *exec.Cmd) *served {
	t.Helper()
	if testing.Short() {
		t.Skip("it starts a real server")
	}
	s := &served{t: t, process: process}
	s.process.Stderr = &s.log
	stdout, err := s.process.StdoutPipe()
	check(t, err)
	check(t, s.process.Start())
	line, _ := bufio.NewReader(stdout).ReadBytes('\n')
	s.exited = sync.OnceValue(s.process.Wait)
	t.Cleanup(func() {
		if s.kill(); t.Failed() || strings.Contains(s.log.String(), "DATA RACE") {
			log := s.log.String()
			t.Errorf("the server's log ends:\n%s", log[max(0, len(log)-8000):])
		}
	})
	if err := json.Unmarshal(line, s); err != nil || s.URL == "" {
		t.Fatalf("the server has not started: %s", line)
	}
	return s
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *served) kill() {
	_ = s.process.Process.Kill() // It may have ended.
	_ = s.exited()
}

func (s *served) term() { check(s.t, s.process.Process.Signal(syscall.SIGTERM)) }

var client = &http.Client{Timeout: patience, Transport: &http.Transport{MaxIdleConnsPerHost: 128}}

// send makes a request with the token, and with more headers given as names and values.
func (s *served) send(method, path, body string, headers ...string) (*http.Response, error) {
	request, err := http.NewRequest(method, s.URL+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+s.Token)
	for ; len(headers) > 0; headers = headers[2:] {
		request.Header.Set(headers[0], headers[1])
	}
	return client.Do(request)
}

// answer is a reply, whose JSON is a run, a list of them or an error.
type answer struct {
	Code   int         `json:"-"`
	Header http.Header `json:"-"`
	Body   string      `json:"-"`

	Run, Status, Goal, Answer, Error, Trigger, Rollback, Next string
	Queued, Skipped                                           bool
	Waiting                                                   []struct{ ID, Kind, Step string }
	Runs                                                      []answer
}

// UnmarshalJSON also takes a run's id alone, as in the reply to a signal.
func (a *answer) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		return json.Unmarshal(text, &a.Run)
	}
	type plain answer
	return json.Unmarshal(text, (*plain)(a))
}

func (s *served) try(method, path, body string, headers ...string) (a answer, err error) {
	response, err := s.send(method, path, body, headers...)
	if err != nil {
		return a, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	if a.Code, a.Header, a.Body = response.StatusCode, response.Header, string(text); err == nil && a.Header.Get("Content-Type") == "application/json" {
		err = json.Unmarshal(text, &a)
	}
	return a, err
}

// want makes a request, such as "GET /healthz", that must get a status.
func (s *served) want(status int, request, body string, headers ...string) answer {
	s.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	a, err := s.try(method, path, body, headers...)
	if err != nil || a.Code != status || status >= 400 && a.Error == "" {
		s.t.Fatalf("%s: got %d %s %v, want %d", request, a.Code, a.Body, err, status)
	}
	return a
}

// until waits for a run to have a status.
func (s *served) until(run, status string) (a answer) {
	s.t.Helper()
	if !eventually(func() bool { a = s.want(200, "GET /v1/runs/"+run, ""); return a.Status == status && !a.Queued }) {
		s.t.Fatalf("run %s is not %s: %s", run, status, a.Body)
	}
	return a
}
