package main

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestFamilyKills kills the commands that run testdata/killed_family.lua and roll it back, at random moments.
func TestFamilyKills(t *testing.T) {
	skipIfShort(t, "kills and resumes many processes")
	script, err := filepath.Abs("testdata/killed_family.lua")
	check(t, err)
	random, tally := rand.New(rand.NewPCG(*seed, 0)), map[string]int{}
	for ; tally["kills"] < *kills; tally["runs"]++ {
		v := victim{T: t, dir: t.TempDir(), random: random, tally: tally}
		for v.show() == nil {
			v.attack("run", script, "root")
		}
		root := v.family()[0].Run
		v.carryOnUntil("completed", root)
		want := map[string]int{"do-begin": 1, "do-prepare": 3, "do-ship": 3, "do-charge": 1, "do-receipt": 1}
		v.checkFamily(want, map[string]int{"root completed": 1, "middle completed": 3, "leaf completed": 3, "called completed": 1})

		for v.family()[0].Status == "completed" {
			v.attack("rollback", root, "--yes")
		}
		v.carryOnUntil("cancelled", root)
		maps.Copy(want, map[string]int{"undo-begin": 1, "undo-prepare": 3, "undo-ship": 3})
		v.checkFamily(want, map[string]int{"root cancelled": 1, "middle cancelled": 3, "leaf cancelled": 3, "called completed": 1})
	}
	t.Log(tally)
}

// family returns the runs, with the outermost first.
func (v *victim) family() (runs []answer) {
	out, err := v.command("runs").Output()
	v.require(err == nil && json.Unmarshal(out, &runs) == nil, "runs failed: %v", err)
	runs[0], runs[len(runs)-1] = runs[len(runs)-1], runs[0]
	return runs
}

func (v *victim) carryOnUntil(status, root string) {
	for v.family()[0].Status != status {
		v.require(len(v.story) < 1000, "the run does not end")
		v.attack("resume", root)
	}
}

// checkFamily wants so many keys for each kind of call, and so many runs of each goal and status.
func (v *victim) checkFamily(wantKeys, wantRuns map[string]int) {
	keys, runs := map[string]int{}, map[string]int{}
	for call := range v.calls() {
		kind, _, _ := strings.Cut(call, " ")
		keys[kind]++
	}
	for _, run := range v.family() {
		runs[run.Goal+" "+run.Status]++
	}
	v.require(maps.Equal(keys, wantKeys), "the calls have %v keys, want %v", keys, wantKeys)
	v.require(maps.Equal(runs, wantRuns), "the runs are %v, want %v", runs, wantRuns)
}

// TestServerRecoversAFamily kills a server in the middle of a family's work, again and again.
func TestServerRecoversAFamily(t *testing.T) {
	script, err := filepath.Abs("testdata/killed_family.lua")
	check(t, err)
	v := victim{T: t, dir: t.TempDir()}
	serve := func() *served { return startServer(t, v.dir, script, "--max-active", "1", "--state-dir", "state") }
	s := serve()
	root := s.want(202, "POST /v1/runs", `{"goal":"root"}`).Run
	for _, calls := range []int{2, 5, 8} {
		v.require(eventually(func() bool { return len(v.calls()) >= calls }), "the family does not go on")
		s.kill()
		s = serve()
	}
	s.until(root, "completed")
	v.checkFamily(
		map[string]int{"do-begin": 1, "do-prepare": 3, "do-ship": 3, "do-charge": 1, "do-receipt": 1},
		map[string]int{"root completed": 1, "middle completed": 3, "leaf completed": 3, "called completed": 1},
	)
}

// TestTwoServersShareFamilies has three families take turns at a lock, and cancels some. Meanwhile, one or
// the other of their servers is killed or stopped, again and again.
func TestTwoServersShareFamilies(t *testing.T) {
	script, err := filepath.Abs("testdata/killed_family.lua")
	check(t, err)
	random := rand.New(rand.NewPCG(*seed, 0))
	for killed := 0; killed < *kills; {
		v := victim{T: t, dir: t.TempDir()}
		serve := func() *served { return startServer(t, v.dir, script, "--max-active", "2", "--state-dir", "state") }
		servers := []*served{serve(), serve()}
		var roots []string
		for i := range 3 {
			roots = append(roots, servers[i%2].want(202, "POST /v1/runs", `{"goal":"root"}`).Run)
		}
		for range 8 {
			time.Sleep(time.Duration(random.Int64N(int64(150 * time.Millisecond))))
			i := random.IntN(2)
			if random.IntN(4) == 0 {
				_, err := servers[i].try("POST", "/v1/runs/"+roots[random.IntN(3)]+"/cancel", "") // It may have ended.
				check(t, err)
			}
			if random.IntN(3) == 0 {
				servers[i].term()
				check(t, servers[i].exited())
			}
			servers[i].kill()
			servers[i], killed = serve(), killed+1
		}
		v.require(eventually(func() bool {
			return !slices.ContainsFunc(v.family(), func(run answer) bool { return run.Status != "completed" && run.Status != "cancelled" })
		}), "the runs do not end: %+v", v.family())
		v.checkWhatStands()
		for _, s := range servers {
			s.kill()
		}
	}
}

// checkWhatStands wants all the work of the families that have completed, and none of the others', and no lock.
func (v *victim) checkWhatStands() {
	completed, keys := 0, map[string]int{}
	for _, run := range v.family() {
		if run.Goal == "root" && run.Status == "completed" {
			completed++
		}
	}
	for call := range v.calls() {
		kind, _, _ := strings.Cut(call, " ")
		keys[kind]++
	}
	for step, each := range map[string]int{"begin": 1, "prepare": 3, "ship": 3} {
		// A call that was interrupted is undone even if it had not begun.
		done, undone := keys["do-"+step], keys["undo-"+step]
		v.require(done-undone <= completed*each && done >= completed*each && done <= 3*each, "%d have completed, and the calls have %v keys", completed, keys)
	}
	locks, err := v.command("locks").Output()
	v.require(err == nil && !strings.Contains(string(locks), `"run"`), "locks are left behind: %s %v", locks, err)
}
