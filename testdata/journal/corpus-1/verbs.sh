# The words of a case's recipe. $NEXUS is the program that stores the runs.

nexus() { "$NEXUS" "$@" </dev/null; }

# exits CODE ARGS… runs a command of nexus, which must end with that code.
exits() {
  local want=$1 code=0
  shift
  nexus "$@" || code=$?
  [ "$code" = "$want" ] || { echo "nexus $* exits with $code, want $want" >&2 && return 1; }
}

# eventually COMMAND… repeats it until it succeeds, for a minute at most.
eventually() {
  for _ in $(seq 1200); do
    "$@" && return
    sleep 0.05
  done
  echo "this never holds: $*" >&2
  return 1
}

# begin ARGS… starts a command of nexus, and returns once its script hangs.
begin() {
  rm -f hung
  "$NEXUS" "$@" </dev/null &
  driver=$!
  eventually test -e hung
}

# crash kills what drives the run.
crash() {
  kill -KILL "$driver"
  wait "$driver" || true
}

# has TEXT succeeds if the result of the latest run has the text.
has() { nexus show last --json | grep -qF "$1"; }
