package logfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
)

// small returns a log that keeps 8 bytes of each end of an attempt.
func small(dir string) *Log {
	l := Of(dir, "run")
	l.limits.end, l.limits.segment = 8, 4
	return l
}

func write(sink steplog.Sink, step string, texts ...string) {
	for _, text := range texts {
		sink.Add(plan.LogEntry{Time: time.Now(), Step: step, Stream: plan.LogStdout, Text: []byte(text)})
	}
}

func attempt(t *testing.T, l *Log, step string, texts ...string) {
	t.Helper()
	sink := l.Open()
	write(sink, step, texts...)
	must(t, sink.Close())
}

// read returns the text from the query's cursor on, with <N> for missing bytes, and moves the cursor.
func read(t *testing.T, l *Log, query *plan.LogQuery) string {
	t.Helper()
	var text strings.Builder
	for more := true; more; {
		page, err := l.Read(*query)
		must(t, err)
		if query.Limit > 0 && len(page.Entries) > query.Limit {
			t.Fatalf("a page has %d entries", len(page.Entries))
		}
		for _, e := range page.Entries {
			if e.Missing > 0 {
				fmt.Fprintf(&text, "<%d>", e.Missing)
			} else {
				text.Write(e.Text)
			}
		}
		query.After, more = page.Next, page.More
	}
	return text.String()
}

func holds(t *testing.T, l *Log, want string) {
	t.Helper()
	for _, limit := range []int{0, 1, 2} {
		same(t, read(t, l, &plan.LogQuery{Limit: limit}), want)
	}
}

func same[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func files(t *testing.T, dir string) (names string, size int64) {
	must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if info, _ := os.Stat(path); err == nil && path != dir {
			if names += entry.Name() + " "; !entry.IsDir() {
				size += info.Size()
				same(t, info.Mode().Perm(), 0o600)
			}
		}
		return err
	}))
	return strings.TrimSpace(names), size
}

func TestAnAttemptKeepsBothEnds(t *testing.T) {
	for text, want := range map[string]string{
		"abcdefgh":                     "abcdefgh",
		"abcdefghijklmnop":             "abcdefghijklmnop",
		"abcdefghijklmnopq":            "abcdefgh<1>jklmnopq",
		"abcdefghijklmnopqrstuvwxyz01": "abcdefgh<12>uvwxyz01",
		"\x00\xff\x1b[2J\r\n\"\\":      "\x00\xff\x1b[2J\r\n\"\\",
		"abcdefg€hijklmn€opqrstu":      "abcdefg<10>€opqrstu",
	} {
		for _, pieces := range [][]string{{text}, strings.Split(text, "")} {
			dir := t.TempDir()
			l := small(dir)
			attempt(t, l, "a", pieces...)
			holds(t, l, want)
			names, size := files(t, dir)
			same(t, names, "run.jsonl")
			same(t, l.size, size)
			same(t, l.out, nil)
		}
	}
}

func TestAFollowerGetsEachByteOnce(t *testing.T) {
	l := small(t.TempDir())
	all, onlyB := &plan.LogQuery{Limit: 1}, &plan.LogQuery{Step: "b"}
	same(t, read(t, l, all), "")
	a, b := l.Open(), l.Open()
	write(a, "a", "abcdefghij")
	write(b, "b", "ABCDEFGH", "IJ")
	same(t, read(t, l, onlyB), "ABCDEFGHIJ")
	must(t, b.Close())
	same(t, read(t, l, all), "abcdefghABCDEFGHIJij")
	write(a, "a", "kl", "mnop", "qrst", "uvwx")
	same(t, read(t, l, all), "<6>qrstuvwx")
	write(a, "a", "yz")
	must(t, a.Close())
	same(t, read(t, l, all), "yz")
	same(t, read(t, l, onlyB), "")
	holds(t, l, "abcdefghABCDEFGHIJ<10>stuvwxyz")
}

func TestAFollowerAccountsForEveryByteWhileAttemptsPrint(t *testing.T) {
	const attempts, each = 4, 300
	l := small(t.TempDir())
	var printing sync.WaitGroup
	for i := range attempts {
		printing.Go(func() {
			sink := l.Open()
			for n := range each {
				write(sink, fmt.Sprint(i), fmt.Sprintf("%04d", n))
			}
			if err := sink.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	defer printing.Wait()
	seen := map[string]int64{}
	for query, left := (plan.LogQuery{}), attempts*each*4; left > 0 && !t.Failed(); {
		page, err := l.Read(query)
		must(t, err)
		for _, e := range page.Entries {
			size := e.Missing
			if size == 0 {
				size = 4
				same(t, string(e.Text), fmt.Sprintf("%04d", seen[e.Step]/4))
			}
			seen[e.Step], left = seen[e.Step]+size, left-int(size)
		}
		query.After = page.Next
	}
}

func TestAResumedRunGoesOnAfterWhatAKilledOneHasLeft(t *testing.T) {
	dir := t.TempDir()
	killed := small(dir)
	write(killed.Open(), "a", "abcdefgh", "ijkl", "mnop", "qrst")
	_, err := killed.out.WriteString(`{"stream":"stdout","text":"to`)
	must(t, err)
	l, follower := small(dir), &plan.LogQuery{}
	same(t, read(t, l, follower), "abcdefgh<4>mnopqrst")

	attempt(t, l, "a", "again")
	same(t, read(t, l, follower), "again")
	holds(t, l, "abcdefgh<4>mnopqrstagain")
	names, _ := files(t, dir)
	same(t, names, "run.jsonl")
}

func TestAFullLogStillTakesWhyAnAttemptFailed(t *testing.T) {
	dir := t.TempDir()
	first := Of(dir, "run")
	first.limits.run = 1 << 20
	attempt(t, first, "a", strings.Repeat("a", 1<<20))

	l := Of(dir, "run") // A later owner counts what is there.
	l.limits.run = 1 << 20
	const note = "the run's log has reached its limit of 1 MiB, so from here only the end of a failed attempt is stored\n"
	attempt(t, l, "b", "fine", "too")
	same(t, read(t, l, &plan.LogQuery{Step: "b"}), note)
	fail := func(step string) string {
		sink := l.Open()
		write(sink, step, strings.Split("abcdefghijklmno", "")...)
		sink.Add(plan.LogEntry{Step: step, Stream: plan.LogError, Text: []byte("!")})
		must(t, sink.Close())
		return read(t, l, &plan.LogQuery{Step: step})
	}
	same(t, fail("c"), note+"fghijklmno!")
	l.limits.notes = l.size
	same(t, fail("d"), "fghijklmno!")
	l.limits.reasons = l.size
	same(t, fail("e"), "")
}

func TestTroubleIsToldOnce(t *testing.T) {
	inTheWay := filepath.Join(t.TempDir(), "logs")
	must(t, os.WriteFile(inTheWay, nil, 0o600))
	l := small(inTheWay)
	sink := l.Open()
	write(sink, "a", strings.Split("abcdefghijklmnopqrstuvwxyz", "")...)
	if err := sink.Close(); err == nil || !strings.Contains(err.Error(), inTheWay) {
		t.Errorf("the warning is %v", err)
	}
	attempt(t, l, "b", "lost")
	must(t, os.Remove(inTheWay))
	attempt(t, l, "c", "kept")
	holds(t, l, "kept")
}

func TestACursorMustComeFromAPage(t *testing.T) {
	l := small(t.TempDir())
	attempt(t, l, "a", "text")
	for _, cursor := range []string{"x", "-1", "3", "99999", "0.", "0.1", "0.1-z", "0.1-ffffffffffffffff"} {
		if _, err := l.Read(plan.LogQuery{After: cursor}); !errors.Is(err, driver.ErrCursor) {
			t.Errorf("%q gives %v", cursor, err)
		}
	}
}

func TestAStepIsFoundWhateverItIsCalled(t *testing.T) {
	l := Of(t.TempDir(), "run")
	steps := []string{"a", "ab", `"a"`, `a\`, "<é>\u2028", "a\tb"}
	for _, step := range steps {
		attempt(t, l, step, `"step":"a" `+step)
	}
	for _, step := range steps {
		same(t, read(t, l, &plan.LogQuery{Step: step}), `"step":"a" `+step)
	}
}
