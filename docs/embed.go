// Package docs has the manual, for the command nexus docs. It is here because Go embeds no file from outside a package's folder.
package docs

import "embed"

// Pages has the Markdown files. Their names and contents may change in any release.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
//
//go:embed *.md
var Pages embed.FS
