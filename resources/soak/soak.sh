#!/usr/bin/env bash
# The long checks. `./dev soak` installs their packages and calls this.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cd "$here/../.."
jobs=$(nproc)
export ASAN_OPTIONS=detect_stack_use_after_return=1 UBSAN_OPTIONS=print_stacktrace=1
export LSAN_OPTIONS=suppressions=$here/leaks.txt:print_suppressions=0
export TSAN_OPTIONS=suppressions=$here/threads.txt:halt_on_error=1
export QTEST_FUNCTION_TIMEOUT=3600000

build() {
    cmake --preset "$1" --log-level=WARNING >/dev/null
    cmake --build --preset "$1" --parallel "$jobs" "${@:2}"
}

soak_kills() {
    build default --target test-reliability
    RETAKE_KILLS=200 build/bin/test-reliability kill_test
}

# Each seed is 1,500 actions.
soak_monkey() {
    build sanitize --target test-random_use retake_plugins
    seq 1 67 | RETAKE_RANDOM_RUNS=1 xargs -P "$jobs" -I SEED env RETAKE_FIRST_SEED=SEED build/sanitize/bin/test-random_use -silent
}

# What a reader has learned stays in its folder for the next time, beside its log and any input that broke it.
fuzz_reader() {
    local folder=build/sanitize/fuzz/$1
    mkdir -p "$folder/corpus"
    if RETAKE_READER=$1 build/sanitize/bin/retake-fuzz "$folder/corpus" -artifact_prefix="$folder/" -max_total_time=300 \
        -timeout=25 -rss_limit_mb=4096 -max_len=8192 >"$folder/log" 2>&1; then
        echo "$1: $(tail -n 1 "$folder/log")"
    else
        tail -n 40 "$folder/log"
        return 1
    fi
}
export -f fuzz_reader

soak_fuzz() {
    build sanitize --target retake-fuzz
    # shellcheck disable=SC2016 # The inner shell fills it in.
    printf '%s\n' tiles pack take pcx aseprite palette tmx ldtk | xargs -P "$jobs" -n 1 bash -c 'fuzz_reader "$0"'
}

# The monkey sets every worker going: checks, thumbnails, recovery, the game, rewinding, trails, takes and the prover.
soak_threads() {
    build threads --target test-random_use retake_plugins
    seq 1 6 | RETAKE_RANDOM_RUNS=1 xargs -P "$jobs" -I SEED env RETAKE_FIRST_SEED=SEED build/threads/bin/test-random_use -silent
}

soak_tests() {
    build sanitize
    RC_PARAMS="max_success=1000" ctest --preset sanitize --timeout 3600
}

(($#)) || set -- kills monkey fuzz threads tests
for part in "$@"; do
    if ! declare -F "soak_$part" >/dev/null; then
        echo "dev: a part of the soak is kills, monkey, fuzz, threads or tests, not \"$part\"" >&2
        exit 2
    fi
    "soak_$part"
    echo "soak: $part passed"
done
