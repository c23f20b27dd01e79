package command

import (
	"errors"
	"os"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/luaapi"
)

func watchFlag() cli.Flag { return toggle("watch", "do it again at every save, until Ctrl-C") }

// withScript does the work with the script and, under --watch, with each new version of it.
func withScript(s *session, work func(*luaapi.Script) error) error {
	if !s.flags.Bool("watch") {
		script, err := s.scripts.load()
		if err != nil {
			return err
		}
		return work(script)
	}
	watcher, err := s.scripts.watch()
	if watcher == nil {
		return err
	}
	for {
		if err == nil {
			script, release := watcher.Acquire()
			err = work(script)
			s.engine.Wait()
			release()
		}
		if err := endRound(s, err); err != nil {
			return err
		}
		change, watching := <-watcher.Changes()
		if !watching {
			return exit(exitCancelled)
		}
		s.out.remark(changeNotice(change.Files))
		err = change.Err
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
