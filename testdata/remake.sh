#!/usr/bin/env bash
# Usage: remake.sh VERSION
# Makes the journal, the histories and the names of an unreleased version anew.
# It needs Linux, the program temporal, and the right to make the folder /srv/example.
set -euo pipefail
cd "$(dirname "$0")/.."
version=${1:?which version?}

# Runs record who started them, so the programs run under a user id that has no name. Temporal's server needs USER.
nameless='env USER=example unshare --user --map-user=4242'

go test ./cmd/nexus -count 1 -exec "$nameless" -run "^TestFormats$/^format-$version$" -remake "format-$version"
CI=true go test ./cmd/nexus -count 1 -exec "$nameless" -run '^TestTemporal$/^histories$' -remake-histories "version-$version"
go test ./runtime/temporal -count 1 -run '^TestWireNamesStay$' -remake-names "names-$version.txt"
