package fileglob

import (
	"io/fs"
	"os"
	"path"
)

// view is a folder as one walk sees it. It lists only the wanted paths, what is under them, and the
// folders that lead to them, so the glob means the same in a part of a tree as in all of it.
type view struct {
	fs.FS
	wanted  map[string]bool
	leads   map[string][]string // From a folder to those of its entries that are, or lead to, a wanted path.
	changes *changes            // If it is not nil, it follows what the walk reads.
	cost    int
}

func newView(root string, wanted map[string]bool, c *changes) *view {
	v := &view{FS: os.DirFS(root), wanted: wanted, leads: map[string][]string{}, changes: c}
	listed := map[string]bool{".": true}
	for name := range wanted {
		for ; !listed[name]; name = path.Dir(name) {
			listed[name] = true
			v.leads[path.Dir(name)] = append(v.leads[path.Dir(name)], name)
		}
	}
	return v
}

func (v *view) wants(name string) bool {
	for !v.wanted[name] && name != "." {
		name = path.Dir(name)
	}
	return v.wanted[name]
}

func (v *view) Stat(name string) (fs.FileInfo, error) {
	if v.cost += folderCost; v.changes != nil && fs.ValidPath(name) && v.wants(name) {
		v.changes.poll(name)
	}
	return fs.Stat(v.FS, name)
}

func (v *view) ReadDir(name string) (entries []fs.DirEntry, err error) {
	if fs.ValidPath(name) && v.wants(name) {
		if v.changes != nil {
			v.changes.watch(name) // First, so that nothing comes between the listing and the watch.
		}
		entries, err = fs.ReadDir(v.FS, name)
	} else {
		for _, lead := range v.leads[name] {
			if info, err := fs.Lstat(v.FS, lead); err == nil {
				entries = append(entries, fs.FileInfoToDirEntry(info))
			}
		}
	}
	v.cost += folderCost + len(entries)
	for _, entry := range entries {
		if v.changes == nil || entry.Type() != fs.ModeSymlink {
			continue
		}
		if link := path.Join(name, entry.Name()); v.wants(link) {
			v.changes.poll(link) // Its folder hears nothing of its target.
		}
	}
	return entries, err
}
