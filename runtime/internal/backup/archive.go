package backup

import (
	"archive/tar"
	"bufio"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// archive is a tar file in the making, of files that may change meanwhile.
type archive struct {
	ctx context.Context
	out *tar.Writer
}

// writeArchive makes a private, compressed archive, and returns once that is on disk.
func writeArchive(ctx context.Context, path string, fill func(*archive) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // Sync has had any error.
	buffered := bufio.NewWriterSize(file, 64<<10)
	compressed, _ := gzip.NewWriterLevel(buffered, gzip.BestSpeed) // The level is valid.
	a := &archive{ctx, tar.NewWriter(compressed)}
	err = fill(a)
	for _, finish := range []func() error{a.out.Close, compressed.Close, buffered.Flush, file.Sync} {
		if err == nil {
			err = finish()
		}
	}
	return err
}

func (a *archive) addFolder(name string) error {
	return a.out.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: name + "/", Mode: 0o700, ModTime: time.Now().Truncate(time.Second), Uid: os.Getuid(), Gid: os.Getgid()})
}

// addTree is add for all that is under a name too. It passes over what has gone since it was listed.
func (a *archive) addTree(root, name string) error {
	return filepath.WalkDir(filepath.Join(root, name), func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			below, _ := filepath.Rel(root, path) // It was made by joining the two.
			err = a.add(root, below)
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
}

// add takes a file, a folder or a link, and leaves out sockets and the like.
func (a *archive) add(root, name string) error {
	path := filepath.Join(root, name)
	info, err := os.Lstat(path)
	var target string
	var file *os.File
	switch {
	case err != nil, info.IsDir():
	case info.Mode()&fs.ModeSymlink != 0:
		target, err = os.Readlink(path)
	case info.Mode().IsRegular():
		if file, err = os.Open(path); err == nil {
			defer func() { _ = file.Close() }()
		}
	default:
		return nil
	}
	if err != nil {
		return err
	}
	header, err := tar.FileInfoHeader(info, target)
	if err != nil {
		return err
	}
	header.Name, header.ModTime = name, info.ModTime().Truncate(time.Second) // Rounded, it could be in the future.
	if err := a.out.WriteHeader(header); err != nil || file == nil {
		return err
	}
	// The header has promised a size, so a file that has shrunk since is filled up, as tar does it.
	_, err = io.CopyN(a, io.MultiReader(file, zeros{}), header.Size)
	return err
}

// Write adds to the latest file, unless the archive is no longer wanted.
func (a *archive) Write(p []byte) (int, error) {
	if a.ctx.Err() != nil {
		return 0, context.Cause(a.ctx)
	}
	return a.out.Write(p)
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}
