package watch

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func shell(t *testing.T, dir, script string) {
	t.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", script, err, output)
	}
}

func readFile(path string) (string, error) {
	text, err := os.ReadFile(path)
	return string(text), err
}

// saved has the watcher look at a/b/f before each of the moves, and returns what it takes for the save.
func saved(t *testing.T, adjust func(*Watcher), setup string, moves ...string) content {
	dir, looked := t.TempDir(), make(chan struct{}, 1)
	path, seen := filepath.Join(dir, "a/b/f"), Files{}
	shell(t, dir, setup)
	text, err := readFile(path)
	seen.Saw(path, text, err)
	w := New(func(path string) (string, error) {
		text, err := readFile(path)
		select {
		case looked <- struct{}{}:
		default:
		}
		return text, err
	})
	defer w.Close()
	if w.events != nil {
		w.poll = time.Hour // So that only an event can tell.
	}
	w.settleEmpty = time.Hour
	adjust(w)

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	var now Files
	go func() {
		defer cancel()
		now, _ = w.Wait(ctx, seen)
	}()
	for _, move := range moves {
		select {
		case <-looked:
		case <-ctx.Done():
		}
		shell(t, dir, move)
	}
	<-ctx.Done()
	if !errors.Is(ctx.Err(), context.Canceled) {
		t.Fatal("the save went unnoticed")
	}
	return now[path]
}

const plain = "mkdir -p a/b; printf old >a/b/f"

func TestWaysOfSaving(t *testing.T) {
	const linked = "mkdir -p a/b x y; printf old >x/f; printf new >y/f; ln -s ../../x/f a/b/f"
	for name, scripts := range map[string][]string{
		"truncate and write":    {plain, ": >a/b/f", "sleep 0.05; printf new >>a/b/f"},
		"rename over":           {plain, "printf new >a/b/tmp", "mv a/b/tmp a/b/f"},
		"move away and write":   {plain, "mv a/b/f a/b/f~", "sleep 0.05; printf new >a/b/f"},
		"the same text first":   {plain, "printf old >a/b/f", "sleep 0.05; printf new >a/b/f"},
		"a symlink's target":    {linked, "printf new >x/f"},
		"a swapped symlink":     {linked, "ln -sf ../../y/f a/b/f"},
		"a swapped folder link": {"mkdir a x y; printf old >x/f; printf new >y/f; ln -s \"$PWD/x\" a/b", "ln -sfn ../y a/b"},
		"a replaced folder":     {plain, "rm -r a/b", "mkdir a/b", "printf new >a/b/f"},
		"new subfolders":        {":", "mkdir a", "mkdir a/b", "printf new >a/b/f"},
		"a loop of symlinks":    {"mkdir -p a/b; ln -s f a/b/f", "rm a/b/f; printf new >a/b/f"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := saved(t, func(*Watcher) {}, scripts[0], scripts[1:]...); got.text != "new" {
				t.Errorf("took %+v for the save", got)
			}
		})
	}
}

func TestEmptyOrMissingIsBelievedInTheEnd(t *testing.T) {
	for move, want := range map[string]content{": >a/b/f": {found: true}, "rm a/b/f": {}} {
		if got := saved(t, func(w *Watcher) { w.settleEmpty = time.Millisecond }, plain, move); got != want {
			t.Errorf("%s: got %+v", move, got)
		}
	}
}

func TestPollsWithoutEvents(t *testing.T) {
	deaf := func(w *Watcher) { w.Close(); w.poll = time.Millisecond }
	if got := saved(t, deaf, plain, "printf new >a/b/f"); got.text != "new" {
		t.Errorf("got %+v", got)
	}
}
