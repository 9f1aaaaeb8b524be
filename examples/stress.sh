#!/usr/bin/env bash
# Runs your program on the inputs that a judge would send, small before large, and stops at the
# first that it gets wrong.
#
#   stress.sh PRESET PROGRAM [ARGUMENT]...
#   stress.sh board|totem [OPTION]... -- PROGRAM [ARGUMENT]...
#
# The OPTIONs are those of `tilefract gen`. With --read loose the program may print prompts.
# From the environment: ROUNDS of random inputs after the first 200 (50), the SEED of those (1),
# the LARGEST k or n to try, SECONDS_A_CASE for one run (10, where the timeout command exists),
# and TILEFRACT, the program that judges.
# Exit status: 0 all passed; 1 an input failed; 2 trouble.
set -u

trouble() {
    printf 'stress.sh: %s\n' "$1" >&2
    exit 2
}

tilefract=$(dirname -- "$0")/../tilefract
[[ -x $tilefract ]] || tilefract=tilefract
tilefract=${TILEFRACT:-$tilefract}
presets=$("$tilefract" judges) || trouble "cannot run $tilefract"

# ---- The call ----

declare -r usage='usage: stress.sh PRESET PROGRAM... or stress.sh board|totem [OPTION]... -- PROGRAM...'
(($# >= 2)) || trouble "$usage"
declare -a dialect=()
if [[ $1 == board || $1 == totem ]]; then
    while (($# > 0)) && [[ $1 != -- ]]; do dialect+=("$1") && shift; done
    (($# >= 2)) || trouble "$usage"
else
    while read -r name subject _; do
        [[ $name == "$1" ]] && dialect=("$subject" --judge "$name")
    done <<<"$presets"
    ((${#dialect[@]} > 0)) || trouble "unknown preset '$1'; see: tilefract judges"
fi
shift
[[ $1 == */* && -f $1 && ! -x $1 ]] && trouble "'$1' has no run bit; give it one with: chmod +x $1"
command -v -- "$1" >/dev/null || trouble "cannot run '$1'; a program in this folder needs ./ first"
for name in SEED ROUNDS LARGEST SECONDS_A_CASE; do
    [[ ${!name:-1} =~ ^(0|[1-9][0-9]{0,8})$ ]] || trouble "$name must be a whole number"
done
declare -a program=("$@")
command -v timeout >/dev/null && program=(timeout -k 1 "${SECONDS_A_CASE:-10}" "$@")

# All options as one text, the preset's first, so that a pattern can find the last of each.
options=" ${dialect[*]} "
while read -r name _ rest; do
    [[ $options == *[\ =j]"$name "* ]] && options=" ${rest//\'/} $options"
done <<<"$presets"
cases=eof
[[ $options =~ .*--cases[\ =]([a-z]+) ]] && cases=${BASH_REMATCH[1]}
if [[ ${LARGEST:-} && ! $options =~ --fields[\ =][xy\ ,/]*[wh] ]]; then
    declare -i least=1 most=$LARGEST
    if [[ $options =~ .*--sizes[\ =]([0-9]+)\.*([0-9]*) ]]; then
        least=10#${BASH_REMATCH[1]} most=10#${BASH_REMATCH[2]:-$least}
    fi
    dialect+=(--sizes "$least..$((most < LARGEST ? most : LARGEST))")
fi

# ---- One run ----

scratch=$(mktemp -d) || exit 2
running=''
stop_program() {
    [[ $running ]] && kill -KILL -- "-$running" "$running" 2>/dev/null
    running=''
}
trap 'stop_program; rm -rf "$scratch"' EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

# passes INPUT: runs the program, and judges its output. A failure leaves its story in `report`.
passes() {
    # In the background, so that Ctrl-C reaches this script at once. The output may have 1 GiB.
    (ulimit -f 1048576 2>/dev/null; exec "${program[@]}") <"$1" >"$scratch/output" 2>"$scratch/errors" &
    running=$!
    wait $running 2>/dev/null
    local -ri status=$?
    kill -KILL -- "-$running" 2>/dev/null # whatever it started
    running=''
    "$tilefract" check "${dialect[@]}" ${draws:+--draw -} "$1" "$scratch/output" >"$scratch/verdict"
    local -ri verdict=$?
    ((verdict <= 1)) || trouble 'the checker could not judge an input'
    ((status == 0 && verdict == 0)) && return
    {
        cat "$1"
        head -n 80 "$scratch/verdict" | cut -c 1-400
        case $status in
        0) ;;
        124 | 137) echo 'The program ran out of time.' ;;
        *) echo "The program exited with status $status." && head -n 5 "$scratch/errors" ;;
        esac
    } >"$scratch/report"
    return 1
}

# fails_with FIRST COUNT: whether it fails on so many of the input's cases, from the FIRST on.
fails_with() {
    {
        [[ $cases == count ]] && echo "$2"
        printf '%s\n' "${lines[@]:$1*lines_a_case:$2*lines_a_case}"
        [[ $cases == count ]] || tail -n 1 "$scratch/input"
    } >"$scratch/part"
    ! passes "$scratch/part"
}

# Looks for one case of a failed input that fails alone, and then for two.
shrink() {
    local -a lines=()
    local -i lines_a_case first count
    while read -r line; do lines+=("$line"); done <"$scratch/input"
    if [[ $cases == count ]]; then lines=("${lines[@]:1}"); else lines=("${lines[@]:0:${#lines[@]}-1}"); fi
    lines_a_case=$("$tilefract" gen "${dialect[@]}" --cases eof | wc -l)
    for count in 1 2; do
        for ((first = 0; (first + count) * lines_a_case <= ${#lines[@]}; first++)); do
            fails_with $first $count && return
        done
    done
}

# ---- All runs ----

"$tilefract" gen "${dialect[@]}" >"$scratch/input" || trouble 'these options describe no judge'
draws=yes
"$tilefract" check "${dialect[@]}" --draw - "$scratch/input" /dev/null >/dev/null 2>&1
(($? == 2)) && draws='' # outlines and totems have no drawing

declare -ri rounds=${ROUNDS:-50}
for ((run = 1; run <= 200 + rounds; run++)); do
    seed=$((run <= 200 ? run : run + ${SEED:-1} * 1000000000))
    "$tilefract" gen "${dialect[@]}" --seed $seed >"$scratch/input" || trouble 'gen failed'
    passes "$scratch/input" && continue
    [[ $cases == eof ]] || shrink
    echo "FAILED after $((run - 1)) good cases, on this input:"
    cat "$scratch/report"
    exit 1
done
echo "ok: all $((200 + rounds)) cases passed"
