// Package backup copies a live state folder into one file, which tar can unpack.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/tool"
)

// ofRuns are the folders whose entries are named after runs. The others are about processes, and stay
// behind: with no file of an owner, a copy takes every owner and server for dead, and with no notes of
// commands, it ends none.
var ofRuns = []string{"logs", "tmp"}

// Write makes a backup under a name that nothing has, and returns how many runs it holds.
func Write(ctx context.Context, stateDir, path string) (runs int, err error) {
	if err := refuseIfTaken(path); err != nil {
		return 0, err
	}
	work, err := os.MkdirTemp(filepath.Dir(path), ".nexus-backup-")
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return 0, fmt.Errorf("%s cannot be made: %w", path, cause.Err)
	} else if err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(work) }()
	ids, err := journal.Snapshot(ctx, stateDir, work)
	if err != nil {
		return 0, err
	}
	// It replaces any write-ahead log that is left where the backup is unpacked, which would damage the copy.
	if err := os.WriteFile(filepath.Join(work, "nexus.db-wal"), nil, 0o600); err != nil {
		return 0, err
	}
	if err := os.Chmod(filepath.Join(work, "nexus.db"), 0o600); err != nil {
		return 0, err
	}
	whole := filepath.Join(work, "archive")
	err = writeArchive(ctx, whole, func(a *archive) error {
		if err := errors.Join(a.add(work, "nexus.db"), a.add(work, "nexus.db-wal")); err != nil {
			return err
		}
		return addFilesOfRuns(a, stateDir, ids)
	})
	if err != nil {
		return 0, err
	}
	return len(ids), publish(whole, path)
}

// addFilesOfRuns leaves out those of later runs, which nothing would ever prune.
func addFilesOfRuns(a *archive, stateDir string, runs map[string]bool) error {
	for _, folder := range ofRuns {
		entries, err := os.ReadDir(filepath.Join(stateDir, folder))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err == nil {
			err = a.addFolder(folder)
		}
		// A log's overflow goes before the file that it may join meanwhile.
		for _, entry := range slices.Backward(entries) {
			if run, _, _ := strings.Cut(entry.Name(), "."); err == nil && runs[run] {
				err = a.addTree(stateDir, filepath.Join(folder, entry.Name()))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func refuseIfTaken(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return tool.Mark(fmt.Errorf("%s exists, and a backup overwrites nothing; name a new file", path), driver.ErrRefused)
	}
	return nil
}

// publish gives a whole file its name, for good.
func publish(whole, path string) error {
	if os.Link(whole, path) != nil { // Unlike a rename, it replaces nothing; but not every file system has links.
		if err := refuseIfTaken(path); err != nil {
			return err
		}
		if err := os.Rename(whole, path); err != nil {
			return err
		}
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close() // Nor can every one sync a folder.
	}
	return nil
}
