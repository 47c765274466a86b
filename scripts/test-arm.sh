#!/usr/bin/env bash
# Cross-builds the C library for ARM64 and tests it under QEMU. Name parts to run only those.
# shellcheck source=scripts/native.sh
source "$(dirname "$0")/native.sh"

need aarch64-linux-gnu-gcc "gcc-aarch64-linux-gnu libc6-dev-arm64-cross"
need qemu-aarch64 qemu-user
build arm -DCMAKE_TOOLCHAIN_FILE="$PWD/csrc/cmake/aarch64-linux-gnu.cmake"

part_tests() {
  run_tests arm -R '^(field|kernel|solver|symmetric|dimension|api|token|thread-brief|known_answer-(backends|lab-brief))$'
}

# check_processor CPU PROGRAM PRIMITIVES FUNCTIONS: all sets must give their answers on those
# primitives, and QEMU's log must show that just those functions with crypto instructions ran.
check_processor() {
  local log=$builds/arm/$1.log report ran
  report=$(qemu-aarch64 -cpu "$1" -d in_asm -D "$log" "$builds/arm/test/$2" best)
  [[ $(grep -c ": neon/$3\$" <<<"$report") == 39 ]] || fail "Not all on neon/$3: $report"
  ran=$(sed -n 's/^IN: mqsig_armv8_\([a-z0-9]*\)$/\1/p' "$log" | sort -u | xargs)
  [[ $ran == "$4" ]] || fail "On $1 these ran: '$ran', and not '$4'."
  echo "39 sets on $1 with neon/$3"
}

part_crypto() {
  check_processor cortex-a53 known_answer_test armv8-crypto "aes sha256"
}

part_no_crypto() {
  check_processor cortex-a72 no_crypto_test neon ""
}

run_parts "tests crypto no_crypto" "$@"
