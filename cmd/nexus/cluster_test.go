package main

import (
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestTemporal(t *testing.T) {
	c := startCluster(t)
	for name, test := range map[string]func(*testing.T){
		"conformance": c.conformance, "two-workers": c.twoWorkers, "killed-worker": c.killedWorker, "stopped-worker": c.stoppedWorker,
		"no-workers": c.noWorkers, "secrets": c.secrets, "continue-as-new": c.continueAsNew, "payloads": c.payloads, "edits": c.edits,
		"own-tools": c.ownTools, "unreachable": c.unreachable, "servers": c.servers, "long-histories": c.longHistories,
		"orphan": c.orphan, "newer-run": c.newerRun, "cancelled-meanwhile": c.cancelledMeanwhile, "upgrade": c.upgrade,
		"changed-variable": c.changedVariable, "pinned-variable": c.pinnedVariable, "moved-variable": c.movedVariable,
		"resumed-overlap": c.resumedOverlap, "long-cleanup": c.longCleanup, "killed-with-its-reaper": c.killedWithItsReaper,
		"unreadable-state": c.unreadableState, "late-workers": c.lateWorkers, "signals-under-kills": c.signalsUnderKills,
		"long-poll": c.longPoll, "terminated-waiter": c.terminatedWaiter, "secret-signals": c.secretSignals, "kept-signals": c.keptSignals,
		"served-waits": c.servedWaits, "left-waiting": c.leftWaiting, "awaited-waits": c.awaitedWaits,
		"store-updates": c.storeUpdates, "store-limits": c.storeLimits, "versions-and-inputs": c.versionsAndInputs,
		"family-under-kills": c.familyUnderKills, "terminated-family": c.terminatedFamily, "child-payloads": c.childPayloads,
		"reopened": c.reopened, "runs-of-killed-worker": c.runsOfKilledWorker, "runs-of-stopped-worker": c.runsOfStoppedWorker,
		"lock-turns": c.lockTurns, "lock-losses": c.lockLosses, "lock-circle": c.lockCircle, "forgotten-approval": c.forgottenApproval,
		"remote": c.remote, "searched-secret": c.searchedSecret, "triggers-by-hand": c.triggersByHand, "tracing": c.tracing,
		"attachments": c.attachments, "served-folder": c.servedFolder, "mcp-server": c.mcpServer, "moved-project": c.movedProject,
		"operated": c.operated, "served-family": c.servedFamily, "cut-off": c.cutOff, "cancellers": c.cancellers, "people": c.people,
		"served-logs": c.servedLogs, "logs-of-many-histories": c.logsOfManyHistories, "log-of-killed-worker": c.logOfKilledWorker, "stored-output": c.storedOutput,
		"revisions": c.revisions,
	} {
		t.Run(name, test)
	}
	if *remakeHistories != "" {
		t.Run("histories", c.histories)
	}
}

func TestNexusDoesNotLinkTemporal(t *testing.T) {
	packages, err := exec.Command("go", "list", "-deps", ".").Output()
	check(t, err)
	has(t, string(packages), "nexus/runtime\n")
	same(t, "the packages of Temporal", fmt.Sprint(regexp.MustCompile(`.*(temporal|grpc).*`).FindAllString(string(packages), -1)), "[]")
}

// conformance runs the scenarios as they are, with a worker each.
func (c *devCluster) conformance(t *testing.T) {
	t.Parallel()
	p := params(t)
	p.Files = conforming(t)
	setup := p.Setup
	p.Setup = func(env *testscript.Env) error {
		if err := setup(env); err != nil {
			return err
		}
		env.Setenv("PATH", c.bin+string(os.PathListSeparator)+env.Getenv("PATH"))
		env.Vars = c.env(env.Vars, rand.Text())
		w := &worker{Cmd: exec.Command(filepath.Join(c.bin, "nexus"), "worker")}
		w.Dir, w.Env = env.WorkDir, env.Vars
		w.start(env.T().(testing.TB))
		return nil
	}
	testscript.Run(t, p)
}

func conforming(t *testing.T) (files []string) {
	all, err := filepath.Glob(filepath.Join(scenarios, "*.txtar"))
	check(t, err)
	localOnly := strings.Fields(regexp.MustCompile(`#.*`).ReplaceAllString(read(scenarios, "local-only.list"), ""))
	for i, file := range all {
		local := slices.ContainsFunc(localOnly, func(glob string) bool {
			matched, _ := path.Match(glob+".txtar", filepath.Base(file))
			return matched
		})
		if !local && (!racing() || i%8 == 0) { // The race detector makes each several times slower.
			files = append(files, file)
		}
	}
	t.Logf("%d of %d scenarios", len(files), len(all))
	return files
}
