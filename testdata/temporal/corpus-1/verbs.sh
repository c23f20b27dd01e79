# The words of a recipe, as they are on Temporal. A worker starts when a command first needs one.
. "$(dirname "${BASH_SOURCE[0]}")/../../journal/corpus-1/verbs.sh"

worker= driver=

start_worker() {
  if [ -z "$worker" ]; then
    "$NEXUS" worker --grace 0 </dev/null >&2 &
    worker=$!
  fi
}

# stop_worker [SIGNAL]
stop_worker() {
  if [ -n "$worker" ]; then
    kill "-${1:-TERM}" "$worker"
    wait "$worker" || true
    worker=
  fi
}

trap stop_worker EXIT

# listed N succeeds once there are that many runs, as a list can lag behind. It puts their ids into the file "runs".
listed() {
  "$NEXUS" runs --json | grep -o '"run":"[^"]*"' | cut -d'"' -f4 >runs
  [ "$(wc -l <runs)" -ge "$1" ]
}

nexus() {
  [ "$1" = show ] || start_worker
  [ "${2:-}" != last ] || eventually listed 1
  "$NEXUS" "$@" </dev/null
}

begin() {
  start_worker
  rm -f hung
  "$NEXUS" "$@" </dev/null &
  driver=$!
  eventually test -e hung
}

# crash [SIGNAL] kills the client, and stops the worker in the middle of its work.
crash() {
  kill -KILL "$driver" || true
  wait "$driver" || true
  stop_worker "$@"
}

# ends STATUS waits for the latest run to end so.
ends() {
  start_worker
  eventually has "\"status\":\"$1\",\"steps\""
}

# approves TEXT approves the question that starts so, and leaves others open.
approves() {
  start_worker
  exits 3 approve last --id "$(nexus show last --json | grep -o "\"id\":\"[^\"]*\",\"kind\":\"tool\",\"question\":\"$1" | cut -d'"' -f4)"
}

# posts BODY sends it to the webhook "order" of a server of main.lua, and prints the reply.
posts() {
  rm -f address
  NEXUS_TOKEN=the-servers-token "$NEXUS" serve main.lua --json --listen 127.0.0.1:0 </dev/null >address &
  local server=$! code=0
  eventually test -s address
  cat >post.lua <<END
print(nexus.http("$(cut -d'"' -f4 address)/hooks/order", { method = "POST", headers = { Authorization = "Bearer the-servers-token" }, body = [[$1]] }).body)
END
  "$NEXUS" run post.lua </dev/null || code=$?
  kill -TERM $server
  wait $server
  return $code
}
