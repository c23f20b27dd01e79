#!/usr/bin/env bash
# Usage: make.sh NEXUS CASES OUT
# Has the program NEXUS follow the recipe of each case in the folder CASES, and stores its journal in the new folder OUT.
set -euo pipefail
here=$(realpath "$(dirname "$0")") NEXUS=$(realpath "$1") cases=$(realpath "$2") out=$(realpath "$3")
mkdir "$out" /srv/shop
trap 'rm -r /srv/shop' EXIT
export NEXUS_STATE_DIR=/srv/shop/.state
. "$here/verbs.sh"

for file in "$cases"/*.txtar*; do
  name=$(basename "${file%.txtar*}")
  mkdir "/srv/shop/$name"
  (
    cd "/srv/shop/$name"
    awk '/^-- .* --$/ { file = $2; next } file { print > file }' "$file"
    cp "$here/shop.lua" .
    touch making log
    . ./recipe.sh
    { echo "-- $name --" && cat log; } >>"$out/calls.txt"
  )
done

sqlite3 "$NEXUS_STATE_DIR/nexus.db" VACUUM
gzip -9n <"$NEXUS_STATE_DIR/nexus.db" >"$out/nexus.db.gz"
for run in $(sqlite3 "$NEXUS_STATE_DIR/nexus.db" 'SELECT id FROM runs ORDER BY seq'); do
  nexus show "$run" --json || true # Of a run that cannot be shown, this keeps the error.
done | gzip -9n >"$out/shown.jsonl.gz"
nexus runs --json --limit 0 | gzip -9n >"$out/listed.json.gz"
