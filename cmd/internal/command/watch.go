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

// repeat is [luaapi.Repeat] until a signal comes. The work's errors are shown, and end nothing.
func (s *session) repeat(work func(saw func(path, text string, err error)) error) error {
	err := luaapi.Repeat(s.ctx, func(changed []string, saw func(path, text string, err error)) error {
		if changed != nil {
			s.announce(changed)
		}
		return s.endRound(work(saw))
	})
	if errors.Is(err, syscall.EPIPE) {
		return err
	}
	return exit(exitCancelled)
}

// endRound shows a round's error, and returns one only if there is to be no other round.
func (s *session) endRound(err error) error {
	if errors.Is(err, syscall.EPIPE) {
		return err
	}
	if s.explain(err); s.ctx.Err() != nil {
		return exit(exitCancelled)
	}
	s.remark("Watching for changes; Ctrl-C stops.")
	return nil
}

// announce says which files have been saved.
func (s *session) announce(paths []string) { s.remark("\nChanged: " + shortPaths(paths)) }

func shortPaths(paths []string) string {
	dir, _ := os.Getwd() // Without it, the paths stay whole.
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = strings.TrimPrefix(path, dir+"/")
	}
	return strings.Join(names, ", ")
}

func (s *session) remark(text string) {
	if !s.flags.Bool("quiet") {
		s.console.Notice(text)
	}
}
