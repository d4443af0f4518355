# shellcheck shell=bash
# Runs functions side by side, so that a step that waits or uses one core does not leave the other idle.

logs=$(mktemp -d)
declare -A running=()
# Each step writes its name and its exit status here as it ends.
mkfifo "$logs/ended"
exec {ended}<>"$logs/ended"

# Runs the functions, and prints the output of each when it ends. The first that fails stops the rest, and is printed last.
side_by_side() {
  local step status
  # Job control gives each a process group, by which it can be stopped with its children.
  set -m
  for step in "$@"; do
    (
      trap 'echo "$step $?" >&"$ended"' EXIT
      "$step"
    ) </dev/null >"$logs/$step" 2>&1 &
    running[$step]=$!
  done
  set +m
  while [ "${#running[@]}" -gt 0 ]; do
    read -r step status <&"$ended"
    unset "running[$step]"
    if [ "$status" -ne 0 ]; then
      stop_all
      show "$step" FAILED
      echo "The step \"$step\" failed with status $status. Its output is above."
      exit "$status"
    fi
    show "$step" passed
  done
}

show() {
  echo "=== $1: $2 after $SECONDS s"
  cat "$logs/$1"
}

stop_all() {
  local step
  for step in "${!running[@]}"; do
    kill -- "-${running[$step]}" 2>/dev/null || true
    unset "running[$step]"
    show "$step" stopped
  done
}
trap 'stop_all; rm -rf "$logs"' EXIT
