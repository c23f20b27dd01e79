package luaapi

import (
	"embed"
	"io/fs"
)

//go:embed internal/types/*.lua
var types embed.FS

// Types returns the LuaCATS definitions of the nexus table, for editors.
func Types() fs.FS {
	files, _ := fs.Sub(types, "internal/types") // The name is valid.
	return files
}
