// Package planners embeds the built-in planners. They use nothing that a script cannot, so a copy
// of one in a script's planners folder, edited, takes its place.
package planners

import "embed"

// Files holds NAME.lua for each planner, and in the folder NAME any modules that it requires.
//
//go:embed *.lua converge
var Files embed.FS
