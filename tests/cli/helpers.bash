# What the shell tests share. tests/cli/run sets ROOT, TALLY and TILEFRACT.
# shellcheck shell=bash
set -u
set -o pipefail

pass() {
    echo passed >>"$TALLY"
}

fail() {
    echo failed >>"$TALLY"
    printf 'FAILED: %s\n' "$*"
}

skip() {
    echo skipped >>"$TALLY"
    printf 'SKIPPED: %s\n' "$*"
}

# has TOOL: whether it is installed. If not, says so aloud.
has() {
    command -v "$1" >/dev/null && return
    if [[ ${REQUIRE_TOOLS:-} ]]; then fail "$1 is missing"; else skip "$1 is missing"; fi
    return 1
}

# holds COMMAND...
holds() {
    if "$@"; then pass; else fail "$*"; fi
}

# gives STATUS WORDS COMMAND...: the status, and WORDS somewhere in either stream. The streams are
# left in the files out and err.
gives() {
    local -r status=$1 words=$2
    shift 2
    "$@" >out 2>err
    local -r got=$?
    if [[ $got == "$status" && $(cat out err | tr -d '\0') == *"$words"* ]]; then
        pass
    else
        fail "$* gave $got, not $status and '$words': $(head -c 300 out) $(head -c 600 err)"
    fi
}

# refuses LINES WORDS ARGUMENT...: exit 2, no output, and a message of 1 line, or 2 for bad usage.
refuses() {
    local -r lines=$1 words=$2
    shift 2
    gives 2 "$words" tilefract "$@"
    if [[ -s out || $(head -c 11 err) != 'tilefract: ' ]] || (($(wc -l <err) != lines)); then
        fail "tilefract $* has the wrong form of message: $(cat err)"
    fi
}

# starts ARGUMENT...: tilefract takes the call and begins to print, however much that would be.
starts() {
    holds test "$(tilefract "$@" 2>err | head -c 1 | wc -c)" -eq 1
}

# within KIB COMMAND...: runs it in that much address space. Sanitizers need terabytes of it.
within() {
    (
        [[ ${SANITIZED:-} ]] || ulimit -v "$1" 2>/dev/null
        shift
        "$@"
    )
}

# Runs make in the checkout, with everything that it builds kept here, and with default flags.
make_here() {
    env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u CC -u CFLAGS -u LDFLAGS \
        make -s -C "$ROOT" BUILD="$PWD/build" PROGRAM="$PWD/build/tilefract" "$@"
}

# program NAME: makes a shell script of the text on standard input.
program() {
    { echo '#!/bin/sh' && cat; } >"$1" && chmod +x "$1"
}

# is_gone FILE: whether the process whose id is in the file has ended, or soon does.
is_gone() {
    for _ in 1 2 3 4 5 6 7 8 9 10; do
        [[ $(ps -o stat= -p "$(cat "$1")") == [!Z]* ]] || return 0
        sleep 0.2
    done
    return 1
}
