// Package builtin embeds the built-in plugins other than planners. They use nothing that a script
// cannot, so each is also an example.
package builtin

import (
	"embed"
	"strings"
)

// Files holds FOLDER/NAME.lua for each plugin, and none of their tests.
//
//go:embed gates/*.lua memory/*.lua tools/*.lua
var Files embed.FS

//go:embed defaults.txt
var defaults string

// Defaults returns the ids of the plugins that are on without a table.
func Defaults() []string { return strings.Fields(defaults) }
