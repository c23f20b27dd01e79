package main

import (
	"database/sql"
	"errors"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Each step notes whose variables it has.
const placed = `local function note(id, more) return "echo " .. id .. ".$WHO >> calls; " .. (more or "") end
nexus.step("a", { sh = note("a"), compensate = { sh = note("undo") } })
nexus.step("b", { depends_on = "a", approve = "B?", idempotent = true, sh = note("b", "touch began; await go") })
nexus.step("c", { depends_on = "b", approve = "C?", sh = note("c") })`

const failing = `nexus.step("a", { sh = "echo a.$WHO >> calls; test -e mended" })
nexus.step("b", { depends_on = "a", sh = "echo b.$WHO >> calls" })`

// site is a folder with a server, whose commands have "server" in $WHO.
type site struct {
	*served
	dir, run string
}

// newSite serves a script, and starts a run that has stopped when it returns.
func newSite(t *testing.T, script string, args ...string) *site {
	t.Parallel()
	s := &site{dir: t.TempDir()}
	write(t, s.dir, "main.lua", script)
	s.serve(t, args...)
	s.run = s.want(200, "POST /v1/runs?wait=true", "").Run
	return s
}

func (s *site) serve(t testing.TB, args ...string) {
	cmd := nexusIn(s.dir, serveArgs("main.lua", args...)...)
	cmd.Env = append(cmd.Env, "WHO=server", "KEY=the server's key")
	s.served = startServerBy(t, cmd)
}

func (s *site) wantCalls(want string) {
	s.t.Helper()
	same(s.t, "the calls", strings.Join(strings.Fields(read(s.dir, "calls")), " "), want)
}

// personal is a command whose steps would have "person" in $WHO.
type personal struct {
	*exec.Cmd
	t              testing.TB
	stdout, stderr lockedBuffer
}

func (s *site) begin(args ...string) *personal {
	p := &personal{Cmd: nexusIn(s.dir, append(args, "--json")...), t: s.t}
	p.Env, p.Stdout, p.Stderr = append(p.Env, "WHO=person"), &p.stdout, &p.stderr
	background(s.t, p.Cmd)
	return p
}

func (p *personal) end(code int) answer {
	p.t.Helper()
	defer time.AfterFunc(patience, func() { _ = p.Process.Kill() }).Stop()
	if _ = p.Wait(); p.ProcessState.ExitCode() != code {
		p.t.Fatalf("%v exits with %d, want %d\n%s\n%s", p.Args, p.ProcessState.ExitCode(), code, &p.stdout, &p.stderr)
	}
	return answerOf(p.stdout.String(), p.stderr.String())
}

func (p *personal) awaitText(text string) {
	p.t.Helper()
	if !eventually(func() bool { return strings.Contains(p.stderr.String(), text) }) {
		p.t.Fatalf("%q is not in %s", text, &p.stderr)
	}
}

func TestHandOverApprovals(t *testing.T) {
	s := newSite(t, placed)
	write(t, s.dir, "go", "")
	has(t, s.begin("approve", s.run, "--id", "q99").end(2).Error, "no open request")
	has(t, s.begin("resume", s.run, "--skip", "a").end(2).Error, "neither retried nor skipped")
	waiting := s.begin("approve", s.run).end(3)
	same(t, "the next question", waiting.Waiting[0].Step, "c")
	has(t, waiting.Body, "Resuming run "+s.run)
	rejected := s.begin("reject", s.run, "--reason", "not today").end(4)
	has(t, rejected.Error, "not today")
	s.wantCalls("a.server b.server undo.server")
}

func TestHandOverWithYes(t *testing.T) {
	s := newSite(t, `nexus.secret("KEY")`+"\n"+placed) // Only the server has it.
	write(t, s.dir, "go", "")
	done := s.begin("approve", s.run, "--yes").end(0)
	same(t, "the status", done.Status, "completed")
	has(t, done.Body, `"by":"--yes"`)
	s.wantCalls("a.server b.server c.server")
}

// Once it is approved, "outer" leads to two questions that cannot wait for a later command.
const askingWithin = `nexus.tool("t", { run = function() return 1 end })
nexus.gate("g", { on = "before:tool.invoke", check = function(e) if e.tool == "t" then return nexus.ask("T?") end end })
nexus.step("inner", { match = "inner", approve = true, sh = "echo inner.$WHO >> calls" })
nexus.step("outer", { match = "outer", approve = true, run = function()
  nexus.call("t", {})
  local apart = nexus.start("inner")
  return nexus.run("inner").status .. " and " .. apart:wait().status
end })
`

func TestYesCoversTheQuestionsWithinAStep(t *testing.T) {
	s := newSite(t, askingWithin)
	outer := func() string { return s.want(200, "POST /v1/runs?wait=true", `{"goal": "outer"}`).Run }
	first, second := outer(), outer()
	has(t, s.begin("approve", first, "--yes").end(0).Body, "completed and waiting")
	has(t, s.begin("approve", second).end(1).Error, "nobody to ask")
	s.wantCalls("inner.server")
}

func TestTheScriptsHandlersComeBeforeYes(t *testing.T) {
	s := newSite(t, placed+`
nexus.answer("tool.approval.request", function(e) if e.step == "c" then return false end end)`)
	write(t, s.dir, "go", "")
	s.begin("approve", s.run, "--yes").end(4)
	s.wantCalls("a.server b.server undo.server")
}

func TestHandOverOfACancelThatCannotUndo(t *testing.T) {
	s := newSite(t, strings.Replace(placed, `note("undo")`, `note("undo", "test -e mended")`, 1))
	s.begin("cancel", s.run).end(5)
	write(t, s.dir, "mended", "")
	same(t, "the rollback", s.begin("resume", s.run).end(130).Rollback, "done")
	s.wantCalls("a.server undo.server undo.server")
}

func TestHandOverOfAResume(t *testing.T) {
	s := newSite(t, failing)
	s.begin("resume", s.run, "--retry", "a").end(1)
	write(t, s.dir, "main.lua", strings.Replace(failing, "echo b.", "echo edited.", 1))
	s.begin("resume", s.run, "--skip", "a", "--reload").end(0)
	s.wantCalls("a.server a.server edited.server")
}

func TestASignalOnlyStopsFollowing(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			s := newSite(t, placed)
			approval := s.begin("approve", s.run)
			awaitFile(t, s.dir, "began")
			check(t, approval.Process.Signal(signal))
			said := approval.end(130)
			has(t, said.Error, "stopped following run "+s.run)
			same(t, "it speaks of cancelling", strings.Contains(said.Body, "Cancelling"), false)
			write(t, s.dir, "go", "")
			s.until(s.run, "waiting")
			s.wantCalls("a.server b.server")
		})
	}
}

func TestARunThatTheServerDrivesIsNotFollowed(t *testing.T) {
	s := newSite(t, placed)
	approval := s.begin("approve", s.run)
	awaitFile(t, s.dir, "began")
	has(t, s.begin("cancel", s.run).end(0).Body, "the process that owns run")
	approval.end(130)
	s.wantCalls("a.server b.server undo.server")
}

func TestAServerThatDiesAfterAHandOver(t *testing.T) {
	s := newSite(t, placed)
	approval := s.begin("approve", s.run)
	awaitFile(t, s.dir, "began")
	s.kill()
	left := approval.end(1)
	same(t, "the status", left.Status, "interrupted")
	has(t, left.Body, "the server has stopped")
	write(t, s.dir, "go", "")
	s.serve(t)
	same(t, "the next question", s.until(s.run, "waiting").Waiting[0].Step, "c")
	s.wantCalls("a.server b.server b.server")
}

func TestFollowingGoesOnWithAnotherServer(t *testing.T) {
	s := newSite(t, placed)
	approval := s.begin("approve", s.run, "--yes")
	awaitFile(t, s.dir, "began")
	first := s.served
	s.serve(t)
	first.kill()
	write(t, s.dir, "go", "")
	approval.end(0)
	has(t, read(s.dir, "calls"), "c.server")
}

// fullSite has an approval that waits, since another run has the server's only slot.
func fullSite(t *testing.T) (*site, *personal) {
	s := newSite(t, placed, "--max-active", "1")
	other := s.want(200, "POST /v1/runs?wait=true", "").Run
	s.want(202, "POST /v1/runs/"+other+"/approve", "")
	awaitFile(t, s.dir, "began")
	approval := s.begin("approve", s.run)
	approval.awaitText("at their limit")
	return s, approval
}

func TestAServerThatDiesBeforeAHandOver(t *testing.T) {
	s, approval := fullSite(t)
	s.kill()
	approval.awaitText("this command carries it on")
	write(t, s.dir, "go", "")
	approval.end(3)
	has(t, read(s.dir, "calls"), "b.person")
}

func TestAHandOverOutlastsItsCommandAndItsServer(t *testing.T) {
	s, approval := fullSite(t)
	check(t, approval.Process.Signal(syscall.SIGINT))
	has(t, approval.end(130).Error, "what has been decided is recorded")
	s.kill()
	write(t, s.dir, "go", "")
	s.serve(t)
	if !eventually(func() bool { return strings.Contains(s.until(s.run, "waiting").Body, "C?") }) {
		t.Error("the approval is lost")
	}
}

func TestShowNamesADecisionThatWaits(t *testing.T) {
	s, _ := fullSite(t)
	has(t, s.begin("show", s.run).end(0).Body, `"pending":[{"action":"approve"`)
	text, err := nexusIn(s.dir, "show", s.run).Output()
	check(t, err)
	has(t, strings.Join(strings.Fields(string(text)), " "), "is recorded and not yet applied")
}

func TestARejectionIsNotHeldUp(t *testing.T) {
	s, approval := fullSite(t)
	s.begin("reject", s.run).end(4)
	approval.end(2)
	s.wantCalls("a.server a.server b.server undo.server")
}

func TestAPersonsRunIsNotHandedOver(t *testing.T) {
	s := newSite(t, placed)
	write(t, s.dir, "go", "")
	first, second := s.begin("run", "main.lua").end(3).Run, s.begin("run", "main.lua").end(3).Run
	s.begin("approve", first, "--yes").end(0)
	s.wantCalls("a.server a.person a.person b.person c.person")

	s.want(200, "POST /v1/runs/"+second+"/approve?wait=true", "") // From now on it is the server's.
	s.begin("approve", second).end(0)
	s.wantCalls("a.server a.person a.person b.person c.person b.server c.server")
}

// restartAfter stops the server, changes its journal, and starts another.
func (s *site) restartAfter(statement string, args ...any) {
	s.kill()
	db, err := sql.Open("sqlite", filepath.Join(s.dir, ".state", "nexus.db"))
	check(s.t, err)
	_, err = db.Exec(statement, args...)
	check(s.t, errors.Join(err, db.Close()))
	s.serve(s.t)
}

func TestAnOldRunIsTheServersUnlessItBeganElsewhere(t *testing.T) {
	s := newSite(t, `nexus.step("a", { approve = true, run = function() return "by " .. os.getenv("WHO") end })`)
	elsewhere := s.want(200, "POST /v1/runs?wait=true", "").Run
	s.restartAfter(`UPDATE runs SET format = 1, served = 0, dir = iif(id = ?, ?, dir)`, elsewhere, t.TempDir())
	has(t, s.begin("approve", s.run).end(0).Body, "by server")
	has(t, s.begin("approve", elsewhere).end(0).Body, "by person")
}

func TestASecretThatTheServerLacks(t *testing.T) {
	s := newSite(t, `nexus.secret("KEY")`+"\n"+placed)
	s.kill()
	alone := s.begin("approve", s.run).end(2).Error
	write(t, s.dir, "main.lua", placed)
	s.served = startServer(t, s.dir, "main.lua")
	same(t, "the refusal", s.begin("approve", s.run).end(2).Error, alone)
	has(t, alone, "KEY")
	s.until(s.run, "waiting")
}

// movedSite has a run that began with another WHO than the server now has.
func movedSite(t *testing.T, config string) *site {
	s := newSite(t, `local _ = os.getenv("WHO")`+"\n"+config+"\n"+placed)
	s.kill()
	write(t, s.dir, "go", "")
	s.served = startServer(t, s.dir, "main.lua")
	return s
}

func TestHandOverPassesTheServersWarningOn(t *testing.T) {
	s := movedSite(t, "")
	said := s.begin("approve", s.run, "--yes").end(0).Body
	same(t, "the warnings", strings.Count(said, "WHO is no longer set"), 1)
}

func TestHandOverCarriesAcceptEnv(t *testing.T) {
	s := movedSite(t, `nexus.use("agent.planexec", { pin_env = true })`)
	has(t, s.begin("approve", s.run).end(2).Error, "WHO is no longer set")
	s.begin("approve", s.run, "--accept-env", "--yes").end(0)
}
