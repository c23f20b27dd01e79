package command

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/luaapi"
)

func watchFlag() cli.Flag { return toggle("watch", "do it again at every save, until Ctrl-C") }

// patience is how long work goes on before a save may interrupt it, so that a quick plan is always shown.
const patience = time.Second

var errSuperseded = errors.New("a newer save has taken its place")

// scriptWork is done with one version of a script.
type scriptWork func(context.Context, *luaapi.Script) error

// previewScript does work that changes nothing with the script and, under --watch, with each new version of it.
func previewScript(s *session, work scriptWork) error {
	if s.flags.Bool("watch") {
		w := watchLoop{session: s, interruptible: func() bool { return true }}
		return w.run(work)
	}
	script, err := s.scripts.load()
	if err != nil {
		return err
	}
	return work(s.ctx, script)
}

// watchLoop does some work again at every save.
type watchLoop struct {
	*session
	interruptible func() bool // Whether a save may interrupt the work as it stands.
	rewrites      *rewrites   // It is nil for work that writes no files.
	watcher       *luaapi.Watcher
}

func (w *watchLoop) run(work scriptWork) (err error) {
	if w.watcher, err = w.scripts.watch(); w.watcher == nil {
		return err
	}
	for {
		var next *luaapi.Change
		if err == nil {
			next, err = w.once(work)
		}
		if !errors.Is(err, errSuperseded) {
			if err := endRound(w.session, err); err != nil {
				return err
			}
		}
		if next = w.awaitSave(next); next == nil {
			return exit(exitCancelled)
		}
		w.out.remark(changeNotice(next.Files))
		err = next.Err
	}
}

// once does the work with the current version. If a save interrupts it, it returns that.
func (w *watchLoop) once(work scriptWork) (save *luaapi.Change, err error) {
	script, release := w.watcher.Acquire()
	defer release()
	w.out.console.UseTools(&script.Registry)
	ctx, stop := context.WithCancelCause(w.ctx)
	saves, began := make(chan *luaapi.Change), time.Now()
	go func() { saves <- w.interruptAtSave(ctx, stop) }()
	err = work(ctx, script)
	if w.engine.Wait(); w.rewrites != nil && ctx.Err() == nil {
		w.rewrites.ran(began, time.Now())
	}
	stop(nil)
	return <-saves, err
}

// interruptAtSave waits for a save until ctx ends, and stops the work for it if it may.
func (w *watchLoop) interruptAtSave(ctx context.Context, stop context.CancelCauseFunc) *luaapi.Change {
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(patience):
	}
	select {
	case <-ctx.Done():
		return nil
	case change, watching := <-w.watcher.Changes():
		if !watching {
			return nil
		}
		if w.interruptible() {
			stop(errSuperseded)
		}
		return &change
	}
}

// awaitSave returns the next change that calls for the work, which may be one that has come during it.
// It returns nil once watching has ended.
func (w *watchLoop) awaitSave(next *luaapi.Change) *luaapi.Change {
	for ; ; next = nil {
		if next == nil || len(w.watcher.Changes()) > 0 {
			later, watching := <-w.watcher.Changes()
			if !watching {
				return nil
			}
			if next != nil {
				later.Files = slices.Compact(slices.Sorted(slices.Values(append(later.Files, next.Files...))))
			}
			next = &later
		}
		if w.rewrites == nil || !w.rewrites.explain(next.Files) || next.Err != nil {
			return next
		}
		w.out.console.Notice("Not running again for " + shortPaths(next.Files) + ", which the run itself seems to rewrite. The next save does.")
	}
}

// repeat is [luaapi.Repeat] until a signal comes. The work's errors are shown, and end nothing.
func repeat(s *session, work func(saw func(path, text string, err error)) error) error {
	err := luaapi.Repeat(s.ctx, func(changed []string, saw func(path, text string, err error)) error {
		if changed != nil {
			s.out.remark(changeNotice(changed))
		}
		return endRound(s, work(saw))
	})
	if errors.Is(err, syscall.EPIPE) {
		return err
	}
	return exit(exitCancelled)
}

// endRound shows a round's error, and returns one only if there is to be no other round.
func endRound(s *session, err error) error {
	if errors.Is(err, syscall.EPIPE) {
		return err
	}
	if s.out.reportError(err); s.ctx.Err() != nil {
		return exit(exitCancelled)
	}
	s.out.remark("Watching for changes; Ctrl-C stops.")
	return nil
}

// changeNotice says which files have been saved.
func changeNotice(paths []string) string { return "\nChanged: " + shortPaths(paths) }

func shortPaths(paths []string) string {
	dir, _ := os.Getwd() // Without it, the paths stay whole.
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = strings.TrimPrefix(path, dir+"/")
	}
	return strings.Join(names, ", ")
}
