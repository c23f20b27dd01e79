#!/usr/bin/env bash
# Usage: make.sh NEXUS-TEMPORAL FILE
# Has the program make each case and carry it on, on a dev server of its own, and stores the histories in the new file.
set -euo pipefail
here=$(realpath "$(dirname "$0")") NEXUS=$(realpath "$1") out=$(realpath "$2") journal=$here/../../journal
[ ! -e "$out" ]
mkdir /srv/shop
temporal server start-dev --headless --ip 127.0.0.1 --port 17233 --log-level never \
  --dynamic-config-value limit.historyCount.suggestContinueAsNew=150 &
trap 'kill '$!'; rm -r /srv/shop' EXIT
export TEMPORAL_CONFIG_FILE=/dev/null TEMPORAL_ADDRESS=127.0.0.1:17233 NEXUS_STATE_DIR=/srv/shop/.state
until "$NEXUS" runs; do sleep 0.2; done

# Besides cases.txt: those that depend on a clock, other endings, and the secrets.
more() {
  echo "retry-delay ends completed"
  echo "retry-done exits 0 approve last"
  echo "question-expired ends rejected"
  echo "killed ends completed"
  printf '%s true\n' ended-rejected ended-cancelled ended-timeout ended-undone
  for file in "$journal"/secrets-1/*.txtar*; do
    name=$(basename "${file%.txtar*}")
    [[ $name == *-rotated ]] || grep -q "^$name " "$here/cases.txt" || echo "$name true"
  done
}

while read -r name rest; do
  mkdir "/srv/shop/$name"
  (
    cd "/srv/shop/$name"
    awk '/^-- .* --$/ { file = $2; next } file { print > file }' "$(ls {"$here","$journal"/*}/"$name".txtar* 2>/dev/null | tail -1)"
    cp "$journal/corpus-1/shop.lua" .
    touch making
    export TEMPORAL_TASK_QUEUE=$name
    . "$here/verbs.sh"
    if grep -q ^PASSWORD= recipe.sh; then
      . ./recipe.sh || true # The release fails some of these runs.
    else
      . ./recipe.sh
    fi
    stop_worker
    rm -f making
    eval "$rest"
  )
done < <(cat "$here/cases.txt" && more)

# By now the firings' timers have run out.
timeout 5 "$NEXUS" worker --task-queue lane || true

temporal workflow list --output jsonl | jq -r '[.taskQueue, .execution.workflowId, .execution.runId] | @tsv' | sort -s -k1,1 |
  while read -r name id run; do
    printf '%s ' "$name"
    temporal workflow show --workflow-id "$id" --run-id "$run" --output json | jq -c .
  done | sed "s/@$(hostname)/@example/g; s/\"$(hostname):/\"example:/g" | bzip2 -9 >"$out"
