#!/usr/bin/env bash
# Maps the RTL to six-input look-up tables with Yosys, and prints its size and logic depth.
# Usage: hardware/synth.sh [PART...]
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v yosys >/dev/null; then
  echo "Synthesis needs Yosys. On Debian: apt-get install yosys" >&2
  exit 1
fi

build=build/hardware/synth
mkdir -p "$build"
sources=$(sed 's|^|hardware/rtl/|' hardware/rtl/files.f | xargs)

# The multiplier is mapped once and then copied, which keeps the run short. The key stays a memory.
# Takes a name, the top module, and any commands to run on it first.
synthesise() {
  local out=$build/$1
  yosys -q -l "$out.log" -p "
    read_verilog -sv $sources
    hierarchy -check -top $2
    proc
    ${3:-}
    setattr -mod -set keep_hierarchy 1 gf_mul3
    flatten
    opt -fast
    memory -nomap -nordff
    techmap
    opt -fast
    abc -lut 6
    setattr -mod -unset keep_hierarchy
    flatten
    hierarchy -top $2
    opt_clean
    check -assert
    tee -q -o $out.cells stat
    tee -q -o $out.path ltp -noff
    memory_unpack
    tee -q -o $out.memory stat"
  awk -v name="$1" '
    FILENAME ~ /cells$/ && $1 == "$lut" { luts = $2 }
    FILENAME ~ /cells$/ && $1 ~ /DFF/ { flip_flops += $2 }
    FILENAME ~ /memory$/ && /Number of memory bits/ { bits = $NF }
    match($0, /length=[0-9]+/) { depth = substr($0, RSTART + 7, RLENGTH - 7) }
    END { printf "| %-16s | %6d | %10d | %11d | %5d |\n", name, luts, flip_flops, bits, depth }
  ' "$out.cells" "$out.memory" "$out.path"
}

if (($# == 0)); then
  set -- multiplier inverter elimination array core
fi

yosys -V
echo "| Part             |   LUTs | Flip-flops | Memory bits | Depth |"
echo "| ---------------- | -----: | ---------: | ----------: | ----: |"
for part in "$@"; do
  case $part in
  multiplier) synthesise "$part" gf_mul3 ;;
  inverter) synthesise "$part" partial_inverter ;;
  # The array with its summing mode cut away, to show what sharing the multipliers costs.
  elimination)
    synthesise "$part" solver_array \
      "cd solver_array; delete -port eliminate; connect -nounset -set eliminate 1'1; cd"
    ;;
  array) synthesise "$part" solver_array ;;
  core) synthesise "$part" rainbow_sign ;;
  *)
    echo "No part \"$part\". Choose from: multiplier inverter elimination array core" >&2
    exit 1
    ;;
  esac
done
echo "Each part's cells and longest path are in $build."
