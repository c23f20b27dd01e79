package luaapi

import (
	"path/filepath"

	"github.com/nexus/nexus/luaapi/internal/config"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime"
)

// Locate returns a script's absolute path and its project, without running it. The script need not exist.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func Locate(path string) (origin runtime.Origin, err error) {
	if origin.Script, err = filepath.Abs(path); err != nil {
		return origin, err
	}
	tables, _ := config.Read(source.New(origin, filepath.Dir(origin.Script), nil), "") // Only a load minds its mistakes.
	if tables == nil {
		return origin, nil
	}
	return origin, tables.Place(&origin)
}
