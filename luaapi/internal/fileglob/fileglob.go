// Package fileglob finds files by a glob. As in a shell, * stops at a slash, ** matches any folders,
// and a wildcard matches no leading dot.
package fileglob

import (
	"io/fs"
	"os"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

var escaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`)

// Escape returns the glob that matches only the path.
func Escape(path string) string { return escaper.Replace(path) }

// Valid reports whether a glob is well formed.
func Valid(glob string) bool { return doublestar.ValidatePattern(glob) }

// Split returns the folder that a glob names before its first wildcard, and the rest of the glob.
func Split(glob string) (folder, rest string) {
	folder, rest = doublestar.SplitPattern(glob)
	return strings.ReplaceAll(folder, `\\`, `\`), rest // That is the one escape which the library leaves in.
}

// Walk visits what matches a glob in a folder, by its path from there, until visit fails. It passes over
// the folders that it cannot read, and may visit a path twice.
func Walk(folder, glob string, visit func(path string) error) error {
	return walk(os.DirFS(folder), glob, visit)
}

func walk(folder fs.FS, glob string, visit func(path string) error) error {
	options := []doublestar.GlobOption{doublestar.WithNoHidden()}
	if strings.Contains(glob, "**") {
		options = append(options, doublestar.WithNoFollow()) // Links may go round in a circle.
	}
	return doublestar.GlobWalk(folder, glob, func(path string, _ fs.DirEntry) error { return visit(path) }, options...)
}
