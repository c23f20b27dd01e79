package server

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// versionOf names a version of a script by what it is made of, so the name outlasts a restart. The inputs
// count too, as a variable may give a default. They are masked, or the name could confirm a guess at a secret.
func versionOf(script *luaapi.Script) string {
	digest := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(script.Origin.Files)) {
		text := script.Origin.Files[path]
		_, _ = fmt.Fprintf(digest, "%d %s", len(text), text) // A hash takes all.
	}
	_, _ = fmt.Fprint(digest, value.Text(secret.Mask(&script.Secrets, script.Inputs.Schema())))
	return hex.EncodeToString(digest.Sum(nil)[:8])
}

// checkVersion refuses a request that names another version of the script than the one in use.
func checkVersion(body fields, script *luaapi.Script) error {
	if wanted := body.text("version"); wanted != "" && wanted != versionOf(script) {
		return failf(http.StatusConflict, "the script has changed: its version is %s, not %q", versionOf(script), wanted)
	}
	return nil
}
