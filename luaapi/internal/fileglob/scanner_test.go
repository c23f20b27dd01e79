package fileglob

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// tree is a folder with too many old files for every scan to be whole.
type tree struct {
	*testing.T
	dir     string
	scanner *Scanner
}

func (t tree) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t tree) at(name string) string { return filepath.Join(t.dir, name) }

// write adds to a file, and makes its folders.
func (t tree) write(names ...string) {
	for _, name := range names {
		t.must(os.MkdirAll(filepath.Dir(t.at(name)), 0o700))
		text, _ := os.ReadFile(t.at(name))
		t.must(os.WriteFile(t.at(name), append(text, 'x'), 0o600))
	}
}

func newTree(test *testing.T, glob string) tree {
	t := tree{T: test, dir: test.TempDir()}
	t.write("v1/old/0.csv", "v1/new/first.csv", "target")
	for i := range cheapWalk {
		t.must(os.Link(t.at("v1/old/0.csv"), t.at("v1/old/"+strconv.Itoa(i+1)+".csv")))
	}
	t.must(os.Symlink("v1", t.at("in")))
	t.must(os.Symlink("../../target", t.at("in/new/link.csv")))
	for _, folder := range []string{"v1", "v1/old", "v1/new"} {
		t.must(os.Chtimes(t.at(folder), time.Time{}, time.Now().Add(-time.Hour)))
	}
	t.scanner = NewScanner(Escape(t.dir) + "/" + glob)
	t.Cleanup(t.scanner.Close)
	t.scan()
	t.scan()
	return t
}

func (t tree) scan() (visited map[string]bool, whole bool) {
	visited = map[string]bool{}
	whole, err := t.scanner.Scan(t.Context(), func(path string, _ fs.FileInfo) { visited[strings.TrimPrefix(path, t.dir+"/")] = true })
	t.must(err)
	return visited, whole
}

// finds scans until it has visited a file, without the help of a walk that is merely due. It returns all that it visited.
func (t tree) finds(name string) map[string]bool {
	t.Helper()
	all := map[string]bool{}
	for began := time.Now(); !all[name]; time.Sleep(time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatalf("%s was never visited", name)
		}
		t.scanner.rest = 1
		visited, _ := t.scan()
		maps.Copy(all, visited)
	}
	return all
}

func TestIdleScansVisitNothing(test *testing.T) {
	t := newTree(test, "in/*/*.csv")
	for range cheapWalk / scanBudget {
		if visited, whole := t.scan(); whole || len(visited) > 0 {
			t.Fatalf("an idle scan visited %d files, and says whole = %v", len(visited), whole)
		}
	}
	if visited, whole := t.scan(); !whole || len(visited) != cheapWalk+3 {
		t.Errorf("the scan that was due visited %d files, and says whole = %v", len(visited), whole)
	}
}

func TestChangesAreFound(test *testing.T) {
	for name, watches := range map[string]int{"with events": mostWatches, "by polling": 0} {
		test.Run(name, func(test *testing.T) {
			defer func(was int) { mostWatches = was }(mostWatches)
			mostWatches = watches
			t := newTree(test, "in/**/*.csv")

			t.write("in/new/.part.csv", "in/new/a.txt", "in/new/.hidden/a.csv", "in/new/a.csv")
			for name := range t.finds("in/new/a.csv") {
				if !slices.Contains([]string{"in/new/a.csv", "in/new/first.csv", "in/new/link.csv"}, name) {
					t.Fatalf("a new file made it visit %s", name)
				}
			}
			t.write("in/new/deep/er/b.csv")
			t.finds("in/new/deep/er/b.csv")
			t.write("in/new/deep/er/c.csv")
			t.finds("in/new/deep/er/c.csv")
			t.write("v2/d.csv")
			t.must(os.Remove(t.at("in")))
			t.must(os.Symlink("v2", t.at("in")))
			t.finds("in/d.csv")
		})
	}
}

func TestChangeInPlaceIsFound(test *testing.T) {
	t := newTree(test, "in/**/*.csv")
	t.write("target")
	t.finds("in/new/link.csv")
	if mostWatches > 0 {
		t.write("in/old/7.csv")
		if visited := t.finds("in/old/7.csv"); len(visited) != 1 {
			t.Errorf("it visited %d files", len(visited))
		}
	}
}

func TestNamedFolderMayComeLater(test *testing.T) {
	t := newTree(test, "in/{old,new/later}/*.csv")
	t.write("in/new/later/a.csv")
	t.finds("in/new/later/a.csv")
}
