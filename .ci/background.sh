# shellcheck shell=bash
# Runs functions beside the tests, so that a step that uses one core does not leave the other idle.

logs=$(mktemp -d)
declare -A running=()

# Starts each function, with its output in a file.
start() {
  local step
  # Job control gives each a process group, by which it can be stopped with its children.
  set -m
  for step in "$@"; do
    { time "$step"; } </dev/null >"$logs/$step" 2>&1 &
    running[$step]=$!
  done
  set +m
}

# Waits for each function, prints its output, and exits if it failed.
finish() {
  local step status
  for step in "$@"; do
    status=0
    wait "${running[$step]}" || status=$?
    unset "running[$step]"
    echo "=== $step"
    cat "$logs/$step"
    if [ "$status" -ne 0 ]; then
      echo "The step \"$step\" failed." >&2
      exit "$status"
    fi
  done
}

stop_all() {
  local pid
  for pid in "${running[@]}"; do
    kill -- "-$pid" 2>/dev/null || true
  done
  rm -rf "$logs"
}
trap stop_all EXIT
