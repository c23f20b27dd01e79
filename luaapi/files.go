package luaapi

import (
	"context"
	"io/fs"

	"github.com/nexus/nexus/luaapi/internal/fileglob"
)

// WalkFiles visits the regular files that match Files now, and the links to such. It may visit one twice.
// A folder that does not exist has no files.
func (t *Trigger) WalkFiles(ctx context.Context, visit func(path string, info fs.FileInfo)) error {
	_, err := fileglob.NewScanner(t.Files).Scan(ctx, visit)
	return err
}

// FileScanner follows a trigger's files at a cost that does not grow with those that stay as they are.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type FileScanner interface {
	// Scan is [Trigger.WalkFiles], but unless it was whole, it has left out files that it visited before.
	Scan(ctx context.Context, visit func(path string, info fs.FileInfo)) (whole bool, err error)
	Close()
}

// ScanFiles returns a scanner of Files, which must be closed.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Trigger) ScanFiles() FileScanner { return fileglob.NewScanner(t.Files) }
