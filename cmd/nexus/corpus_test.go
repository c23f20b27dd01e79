package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

// A corpus is a folder with a journal that a release has stored, and a scenario for each case in it.
// Its README says more.
type corpus string

const firstCorpus corpus = "../../testdata/journal/corpus-1"

// madeIn had a folder for each case while a corpus was made.
const madeIn = "/srv/shop/"

// upgradeLine parts the release's calls from today's, in a case's log.
const upgradeLine = "(upgrade)\n"

// TestCorpus carries each stored run on, and checks the calls that it then makes.
func TestCorpus(t *testing.T) {
	t.Parallel()
	journals, err := filepath.Glob("../../testdata/journal/*/nexus.db.gz")
	if len(journals) == 0 {
		t.Fatal("there is no corpus", err)
	}
	for _, journal := range journals {
		c := corpus(filepath.Dir(journal))
		p := caseParams(t)
		p.Files, _ = filepath.Glob(c.path("*.txtar")) // If there are none, Run fails.
		p.Cmds["restore"] = takes(0, c.restore)
		t.Run(filepath.Base(string(c)), func(t *testing.T) { testscript.Run(t, p) })
	}
}

// TestCorpusIsShownAsItWas leaves the journal exactly as the release stored it.
func TestCorpusIsShownAsItWas(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	firstCorpus.unpack(t, filepath.Join(dir, ".state"))
	compare := func(want any, args ...string) {
		output, err := nexusIn(dir, append(args, "--json")...).Output()
		if err != nil || !covers(decode(t, output), want) {
			t.Errorf("%v gives %s (%v), want %v", args, output, err, want)
		}
	}
	compare(decode(t, unzip(t, firstCorpus.path("listed.json.gz"))), "runs", "--limit", "0")
	for _, want := range decodeLines(t, string(unzip(t, firstCorpus.path("shown.jsonl.gz")))) {
		compare(want, "show", find(want, "run")[0].(string))
	}
}

func TestReleasedRunIsRolledBack(t *testing.T) {
	t.Parallel()
	p := caseParams(t)
	p.Files, p.Cmds["restore"] = []string{"testdata/rollback/ended-completed.txtar"}, takes(0, firstCorpus.restore)
	testscript.Run(t, p)
}

func TestReleasedRunIsExportedAsTest(t *testing.T) {
	t.Parallel()
	p := caseParams(t)
	p.Files, p.Cmds["restore"] = []string{"testdata/export/ended-undone.txtar"}, takes(0, firstCorpus.restore)
	testscript.Run(t, p)
}

// caseParams adds what the cases of a corpus use to what any scenario has.
func caseParams(t *testing.T) testscript.Params {
	p := params(t)
	setup := p.Setup
	p.Setup = func(env *testscript.Env) error {
		env.Values[testKey{}] = env.T()
		if err := setup(env); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(env.WorkDir, "shop.lua"), []byte(read(string(firstCorpus), "shop.lua")), 0o600)
	}
	p.Cmds = maps.Clone(commands)
	p.Cmds["post"] = takes(2, post)
	return p
}

type testKey struct{}

func testOf(ts *testscript.TestScript) testing.TB { return ts.Value(testKey{}).(testing.TB) }

// post sends one request to a server of main.lua, and prints the reply.
func post(ts *testscript.TestScript, args []string) {
	s := startServer(testOf(ts), ts.Getenv("WORK"), "main.lua")
	_, err := io.WriteString(ts.Stdout(), s.want(200, "POST "+args[0], args[1]).Body)
	ts.Check(err)
	s.term()
	ts.Check(s.exited())
}

func (c corpus) path(name string) string { return filepath.Join(string(c), name) }

func (c corpus) unpack(t testing.TB, stateDir string) {
	check(t, os.Mkdir(stateDir, 0o700))
	write(t, stateDir, "nexus.db", string(unzip(t, c.path("nexus.db.gz"))))
}

// restore gives a scenario its case as the release left it: the journal, the ids of its runs, and the calls so far.
func (c corpus) restore(ts *testscript.TestScript, _ []string) {
	c.unpack(testOf(ts), ts.Getenv("NEXUS_STATE_DIR"))
	from := madeIn + ts.Name()
	var ids []string
	for _, row := range query(ts, "SELECT id FROM runs WHERE dir = "+quote(from)+" ORDER BY seq") {
		ids = append(ids, row[0].(string))
	}
	nameRuns(ts, ids)
	moveRuns(ts, from, ts.Getenv("WORK"))
	calls, err := txtar.ParseFile(c.path("calls.txt"))
	ts.Check(err)
	for _, file := range calls.Files {
		if file.Name == ts.Name() {
			write(testOf(ts), ts.Getenv("WORK"), "log", string(file.Data)+upgradeLine)
		}
	}
}

// nameRuns sets $RUN, $RUN2 and so on.
func nameRuns(ts *testscript.TestScript, ids []string) {
	if len(ids) == 0 {
		ts.Fatalf("the release has stored no run for this case")
	}
	ts.Setenv("RUN", ids[0])
	for i, id := range ids[1:] {
		ts.Setenv(fmt.Sprint("RUN", i+2), id)
	}
}

// moveRuns makes it seem that a case was made in another folder. The inputs of its runs stay as they are.
func moveRuns(ts *testscript.TestScript, from, to string) {
	var statements []string
	for _, row := range query(ts, "SELECT hash, content FROM sources WHERE hash IN (SELECT sources FROM runs WHERE dir = "+quote(from)+")") {
		content := bytes.ReplaceAll(row[1].([]byte), []byte(from), []byte(to))
		statements = append(statements, fmt.Sprintf(
			"UPDATE sources SET hash = X'%[2]x', content = X'%[3]x' WHERE hash = X'%[1]x'; UPDATE runs SET sources = X'%[2]x' WHERE sources = X'%[1]x'",
			row[0], sha256.Sum256(content), content))
	}
	for _, key := range []string{"hook order A", "hook order B"} { // A key is stored as a hash, with its script's path.
		hash := func(dir string) [32]byte { return sha256.Sum256([]byte(dir + "/main.lua\x00" + key)) }
		statements = append(statements, fmt.Sprintf("UPDATE firings SET key = X'%x' WHERE key = X'%x'", hash(to), hash(from)))
	}
	statements = append(statements, fmt.Sprintf("UPDATE runs SET dir = %[2]s, script = replace(script, %[1]s, %[2]s) WHERE dir = %[1]s", quote(from), quote(to)))
	execSQL(ts, []string{strings.Join(statements, ";")})
}

func unzip(t testing.TB, path string) []byte {
	zipped, err := os.ReadFile(path)
	check(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(zipped))
	check(t, err)
	data, err := io.ReadAll(reader)
	check(t, err)
	return data
}

func decode(t testing.TB, text []byte) (v any) {
	check(t, json.Unmarshal(text, &v))
	return v
}

func decodeLines(t testing.TB, text string) (list []any) {
	for line := range strings.Lines(text) {
		list = append(list, decode(t, []byte(line)))
	}
	return list
}
