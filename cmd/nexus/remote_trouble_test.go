package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// wants runs a command against the server, which must give an exit code, and returns all that it has printed.
func (s *served) wants(code int, args ...string) string {
	s.t.Helper()
	got := outcomeOf(s.t, s.command(args...))
	if got.code != code {
		s.t.Fatalf("%v: exit code %d, want %d\n%s%s", args, got.code, code, got.stdout, got.stderr)
	}
	return got.stdout + got.stderr
}

// lingering starts the run that goes on until there is a file named go, and returns once that has printed.
func (s *served) lingering() (*exec.Cmd, *lockedBuffer) {
	s.t.Helper()
	cmd, printed := s.command("run", "remote", "linger"), new(lockedBuffer)
	cmd.Stderr = printed
	background(s.t, cmd)
	if !eventually(func() bool { return strings.Contains(printed.String(), "[stay] staying") }) {
		s.t.Fatalf("the run has not got going:\n%s", printed)
	}
	return cmd, printed
}

func exitCodeOf(cmd *exec.Cmd) int {
	_ = cmd.Wait() // The code says as much.
	return cmd.ProcessState.ExitCode()
}

func TestRemoteRunIsCancelledBySignal(t *testing.T) {
	s, _ := serveRemoteProject(t)
	cmd, printed := s.lingering()
	check(t, cmd.Process.Signal(os.Interrupt))
	same(t, "the exit code", fmt.Sprint(exitCodeOf(cmd)), "130")
	hasAll(t, printed.String(), "Cancelling;", "[lay] lifted", "Cancelled")
}

func TestRemoteCancelLeavesARunningRunToItsOwner(t *testing.T) {
	s, _ := serveRemoteProject(t)
	cmd, _ := s.lingering()
	has(t, s.wants(0, "cancel", "last"), "Done; the process that owns run")
	same(t, "the exit code", fmt.Sprint(exitCodeOf(cmd)), "130")
}

// The proxy has the server under a path, loses the reply to the first start, and then breaks the stream.
func TestRemoteRunOutlastsLostConnections(t *testing.T) {
	s, dir := serveRemoteProject(t)
	target, err := url.Parse(s.URL)
	check(t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	var starts, rejoins atomic.Int32
	proxy := httptest.NewServer(http.StripPrefix("/team/nexus", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Last-Event-ID") != "" {
			rejoins.Add(1)
		}
		if r.Method == http.MethodPost && starts.Add(1) == 1 {
			forward.ServeHTTP(httptest.NewRecorder(), r)
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		forward.ServeHTTP(w, r)
	})))
	t.Cleanup(proxy.Close)
	cmd, printed := (&served{URL: proxy.URL + "/team/nexus/", Token: s.Token, t: t}).lingering()
	proxy.CloseClientConnections()
	write(t, dir, "go", "")
	same(t, "the exit code", fmt.Sprint(exitCodeOf(cmd)), "0")
	for _, line := range []string{"502 Bad Gateway; trying again", "Plan ", "[stay] staying", "[stay] going", "Completed"} {
		same(t, "the count of "+line, fmt.Sprint(strings.Count(printed.String(), line)), "1")
	}
	same(t, "starts, runs and rejoins", fmt.Sprint(starts.Load(), len(s.want(200, "GET /v1/runs", "").Runs), rejoins.Load()), "2 1 1")
}

func TestRemoteAnswersAreTheTokens(t *testing.T) {
	s, dir := serveRemoteProject(t)
	as := func(name, roles string) *served {
		return &served{URL: s.URL, Token: strings.TrimSpace(outcomeOf(t, nexusIn(dir, "token", "add", name, "--role", roles)).stdout), t: t}
	}
	ann, bob, cat := as("ann", "run,approve,dba"), as("bob", "approve,dba"), as("cat", "run")

	printed := ann.wants(3, "run", "remote", "migrate", "--yes")
	hasAll(t, printed, `"Migrate?" is left open: ann has started the run`, " --server "+s.URL+"\n")
	if strings.Contains(printed, ann.Token) {
		t.Errorf("the token is shown:\n%s", printed)
	}
	eventually(func() bool { return strings.Contains(s.log.String(), "started by ann: migrate") })
	has(t, s.log.String(), "started by ann: migrate")
	has(t, ann.wants(2, "approve", "last"), "somebody else has to decide this")
	has(t, s.wants(2, "approve", "last"), "with a named token")
	hasAll(t, bob.wants(0, "approve", "last", "--json"), `"by":"bob"`, `"started_by":"ann"`)

	ann.wants(3, "run", "remote", "migrate")
	has(t, bob.wants(2, "resume", "last", "--yes"), "this takes the role run")
	has(t, as("dan", "admin,dba").wants(0, "resume", "last", "--yes", "--json"), `"by":"dan"`)

	has(t, bob.wants(2, "run", "remote", "ship"), "this takes the role run")
	has(t, cat.wants(3, "run", "remote", "ship", "--yes"), "is left open: that takes the role approve")
	has(t, ann.wants(0, "run", "remote", "ship", "--yes", "--json"), `"by":"ann"`)
}

func TestRemoteNamesAreAmongTheServersRuns(t *testing.T) {
	s, dir := serveRemoteProject(t)
	has(t, s.wants(2, "show", "last"), "no such run: there are none in "+s.URL)
	s.wants(0, "run", "remote", "nap")
	write(t, dir, "other.lua", `nexus.step("a", { sh = "true" })`)
	other := answerOf(outcomeOf(t, nexusIn(dir, "run", filepath.Join(dir, "other.lua"), "--json")).stdout, "").Run
	has(t, s.wants(0, "show", "last", "--json"), `"goal":"nap"`)
	has(t, s.wants(2, "show", other[:11]), `"`+other[:11]+`" is not in `+s.URL)
	has(t, s.wants(2, "logs", ".."), "the latest runs are")
	has(t, s.wants(2, "run", "other"), `"other"`)
}

func TestRemoteScriptThatDoesNotLoadIsAMistake(t *testing.T) {
	t.Parallel()
	dir := remoteProject(t)
	write(t, dir, "broken.lua", "not Lua")
	has(t, startServer(t, dir, ".").wants(2, "run", "broken"), "does not load: broken.lua:1")
}

func hasAll(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		has(t, text, part)
	}
}
