// Package types embeds the LuaCATS definitions of the nexus table, for editors.
package types

import "embed"

// Files holds a NAME.lua for each part of the API.
//
//go:embed *.lua
var Files embed.FS
