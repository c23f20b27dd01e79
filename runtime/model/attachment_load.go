package model

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/nexus/nexus/runtime/value"
)

const (
	largestAttachment = 10 << 20
	longestPath       = 4096
	sniffed           = 512 // How many bytes tell a type.
)

func typeOf(content string) string {
	mediaType, _, _ := strings.Cut(http.DetectContentType([]byte(content[:min(len(content), sniffed)])), ";")
	return mediaType
}

func isAttachable(mediaType string) bool {
	return slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp", PDF}, mediaType)
}

// Load returns the attachment as a model is sent it: with a name, its bytes, their hash, and the type that
// they show. A file is read from where resolve says that its path is. An error does not name the attachment.
func (a Attachment) Load(resolve func(path string) string) (Attachment, error) {
	content, err := a.content(resolve)
	if err != nil {
		return a, err
	}
	mediaType := typeOf(string(content[:min(len(content), sniffed)]))
	switch {
	case len(content) == 0:
		return a, errors.New("it is empty")
	case !isAttachable(mediaType):
		return a, fmt.Errorf("want a PNG, JPEG, GIF or WebP image, or a PDF, but its bytes are %s", mediaType)
	case a.Path != "":
		a.Name = cmp.Or(a.Name, filepath.Base(a.Path))
	}
	return Attachment{
		Name: value.Printable(cmp.Or(a.Name, "attachment."+filepath.Base(mediaType))), Type: mediaType,
		Data: base64.StdEncoding.EncodeToString(content), SHA256: fmt.Sprintf("%x", sha256.Sum256(content)),
	}, nil
}

func (a Attachment) content(resolve func(path string) string) ([]byte, error) {
	switch {
	case len(a.Path) > longestPath:
		return nil, errors.New("it is too long for a path; give bytes as { bytes = … } or { base64 = … }")
	case a.Path != "":
		content, err := readAttachment(resolve(a.Path))
		if errors.Is(err, fs.ErrNotExist) && strings.Contains(a.Path, "://") {
			return nil, errors.New("an address is not fetched; give the body that nexus.http returns as { bytes = … }")
		} else if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return content, err
	case a.Size() > largestAttachment:
		return nil, tooLarge(int64(a.Size()))
	}
	content, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(a.Data, "=\r\n"))
	if err != nil {
		return nil, fmt.Errorf("it is not base64: %w", err)
	}
	return content, nil
}

func readAttachment(path string) ([]byte, error) {
	info, err := os.Stat(path) // Merely to open a device or a pipe may have an effect.
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > largestAttachment:
		return nil, tooLarge(info.Size())
	}
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // It may have become a pipe since.
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, info.Size()))
}

func tooLarge(size int64) error {
	return fmt.Errorf("it is too large: it has %d bytes, which is past the limit of %d MiB", size, largestAttachment>>20)
}
