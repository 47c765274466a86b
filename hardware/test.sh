#!/usr/bin/env bash
# Lints the RTL, counts its multipliers, and simulates it against the software model.
# Usage: hardware/test.sh [SEED]
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in verilator make node "${CC:-cc}" "${CXX:-g++}"; do
  if ! command -v "$tool" >/dev/null; then
    echo "The hardware tests need $tool. On Debian: apt-get install verilator make g++" >&2
    exit 1
  fi
done

build=build/hardware
mkdir -p "$build"

# Takes the top module, and then further arguments for Verilator.
check_budget() {
  verilator --xml-only --xml-output "$build/netlist.xml" --Mdir "$build" \
    -F hardware/rtl/files.f --top-module "$@" &&
    node hardware/test/budget.mjs "$build/netlist.xml"
}

# Takes a fault of over_budget.sv, and the complaint that it must draw.
check_refusal() {
  local report
  if report=$(check_budget over_budget hardware/test/over_budget.sv "-GFAULT=\"$1\"" 2>&1) ||
    [[ $report != *"$2"* ]]; then
    echo "FAILED, the multiplier count missed the planted fault \"$1\": $report" >&2
    exit 1
  fi
}

verilator --lint-only -Wall -F hardware/rtl/files.f --top-module rainbow_sign
echo "lint: clean"

check_budget rainbow_sign
check_refusal many "too many multipliers: 303"
check_refusal deep "more than 2 multipliers in series"
check_refusal gate "uncounted arithmetic"
check_refusal loop "uncounted arithmetic"
check_refusal look "uncounted arithmetic"

make --silent --no-builtin-rules --directory "$build" --file ../../hardware/test/Makefile
"$build/bench" "${1:-1}"
