package command

import (
	"errors"
	"os"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/luaapi/watch"
)

func watchFlag() cli.Flag { return toggle("watch", "do it again at every save, until Ctrl-C") }

// repeat does the work, and again whenever a file that it saw has changed, until a signal comes.
// The work reports its files, by absolute paths, through saw, which fits [luaapi.Options.Saw] and is
// for one goroutine at a time. Its errors are shown, and end nothing.
func (s *session) repeat(work func(saw func(path, text string, err error)) error) error {
	disk := watch.New(luaapi.ReadFile)
	defer disk.Close()
	for {
		seen := watch.Files{}
		if err := s.endRound(work(seen.Saw)); err != nil {
			return err
		}
		now, err := disk.Wait(s.ctx, seen)
		if err != nil {
			return exit(exitCancelled)
		}
		s.announce(seen.Changed(now))
	}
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
