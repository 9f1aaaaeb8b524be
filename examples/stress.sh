#!/usr/bin/env bash
# Runs `tilefract test` with its settings from the environment.
#
#   stress.sh PRESET PROGRAM [ARGUMENT]...
#   stress.sh board|totem [OPTION]... -- PROGRAM [ARGUMENT]...
#
# From the environment: ROUNDS of random inputs (50), the SEED of those (1), the LARGEST k or n to
# try, SECONDS_A_CASE for one run (10), and TILEFRACT, the program that judges.
# Exit status: 0 all passed; 1 an input failed; 2 an error.
set -u

fail() {
    printf 'stress.sh: %s\n' "$1" >&2
    exit 2
}

tilefract=$(dirname -- "$0")/../tilefract
[[ -x $tilefract ]] || tilefract=tilefract
tilefract=${TILEFRACT:-$tilefract}
presets=$("$tilefract" judges) || fail "cannot run $tilefract"

declare -a judge=()
if [[ ${1:-} == board || ${1:-} == totem ]]; then
    while (($# > 0)) && [[ $1 != -- ]]; do judge+=("$1") && shift; done
elif (($# >= 2)); then
    cut -d ' ' -f 1 <<<"$presets" | grep -Fqx -e "$1" || fail "unknown preset '$1'; see: tilefract judges"
    judge=(--judge "$1")
fi
(($# >= 2)) || fail 'usage: stress.sh PRESET PROGRAM... or stress.sh board|totem [OPTION]... -- PROGRAM...'
shift
for name in SEED ROUNDS LARGEST SECONDS_A_CASE; do
    [[ ${!name:-1} =~ ^(0|[1-9][0-9]{0,8})$ ]] || fail "$name must be a whole number"
done

# LARGEST lowers the last --sizes of the preset or the options. It leaves rectangles alone.
options=" ${judge[*]} "
while read -r name _ rest; do
    [[ $options == *[\ =j]"$name "* ]] && options=" ${rest//\'/} $options"
done <<<"$presets"
if [[ ${LARGEST:-} && ! $options =~ --fields[\ =][xy\ ,/]*[wh] ]]; then
    declare -i least=1 most=$LARGEST
    if [[ $options =~ .*--sizes[\ =]([0-9]+)\.*([0-9]*) ]]; then
        least=10#${BASH_REMATCH[1]} most=10#${BASH_REMATCH[2]:-$least}
    fi
    judge+=(--sizes "$least..$((most < LARGEST ? most : LARGEST))")
fi

# A time of 0 has always meant no limit, and a seed may be 0.
declare -ri seconds=${SECONDS_A_CASE:-10} seed=${SEED:-1}
report=$("$tilefract" test "${judge[@]}" --rounds "${ROUNDS:-50}" --seed $((seed > 0 ? seed : 1000000000)) \
    --timeout $((seconds > 0 ? seconds : 999999999)) -- "$@" 2>&1)
declare -ri status=$?
((status <= 128)) || exit $status
((status <= 1)) || fail "${report#tilefract: }"
if ((status == 0)); then
    echo "ok: all ${report//[!0-9 ]/}" | awk '{ print $1, $2, $3, "cases passed"; exit }'
else
    echo "FAILED after $(sed -n '2s/ .*//p' <<<"$report") good cases, on this input:"
    sed -n 's/^On the input "\([^"]*\)".*/\1/p' <<<"$report" | awk '{ gsub(/ \/ /, "\n"); print }'
    sed '2d; /^On the input "/d' <<<"$report"
fi
exit $status
