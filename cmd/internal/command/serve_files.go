package command

import (
	"context"
	"os"
	"path/filepath"

	"github.com/nexus/nexus/luaapi"
)

// servedFiles tells of a server's files: a [luaapi.Folder] or a [singleScript].
type servedFiles interface {
	Changed() <-chan struct{}
	Changes() []luaapi.FolderChange
}

// watchFiles loads the script or the folder that the command names. Only a single script has to load.
func (s *scriptServer) watchFiles() (_ servedFiles, err error) {
	if len(s.args) > 0 && isFolder(s.args[0]) {
		if s.roster.folder, err = filepath.Abs(s.args[0]); err != nil { // It is set before any script can log.
			return nil, err
		}
		return s.scripts.watchFolder()
	}
	watcher, err := s.scripts.watch()
	if err != nil {
		return nil, err
	}
	return followSingle(s.ctx, watcher), nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// singleScript makes one script look like a folder that has only that.
type singleScript struct {
	changed chan struct{}
	next    chan luaapi.FolderChange
}

func followSingle(ctx context.Context, watcher *luaapi.Watcher) singleScript {
	script, release := watcher.Acquire()
	defer release()
	s := singleScript{changed: make(chan struct{}, 1), next: make(chan luaapi.FolderChange, 1)}
	latest := luaapi.FolderChange{Path: script.Origin.Script, Watcher: watcher}
	s.next <- latest
	go func() {
		for latest.Change = range watcher.Changes() {
			select {
			case s.next <- latest:
				s.changed <- struct{}{}
			case <-ctx.Done():
				return
			}
		}
	}()
	return s
}

func (s singleScript) Changed() <-chan struct{} { return s.changed }

func (s singleScript) Changes() []luaapi.FolderChange {
	select {
	case change := <-s.next:
		return []luaapi.FolderChange{change}
	default:
		return nil
	}
}
