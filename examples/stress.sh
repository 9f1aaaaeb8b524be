#!/usr/bin/env bash
# Runs your program on every small case of a judge's problem, then on seeded random larger ones,
# and stops at the first that it gets wrong.
#
#   stress.sh PRESET PROGRAM [ARGUMENT]...
#
# From the environment: SEED (1), ROUNDS of random cases (50), LARGEST k or n (7), SECONDS_A_CASE
# (10, where the timeout command exists), and TILEFRACT, the program that judges.
# Exit status: 0 all passed; 1 a case failed; 2 trouble.
set -u

trouble() {
    printf 'stress.sh: %s\n' "$1" >&2
    exit 2
}

(($# >= 2)) || trouble 'usage: stress.sh PRESET PROGRAM [ARGUMENT]...'
declare -r preset=$1
shift
declare -a program=("$@")
command -v -- "$1" >/dev/null || trouble "cannot run '$1'; a program in this folder needs ./ first"
for name in SEED ROUNDS LARGEST SECONDS_A_CASE; do
    [[ ${!name:-1} =~ ^(0|[1-9][0-9]{0,8})$ ]] || trouble "$name must be a whole number"
done
declare -i state=${SEED:-1} drawn=0 passed=0
declare -ri rounds=${ROUNDS:-50} largest=${LARGEST:-7}
((largest >= 4 && largest <= 14)) || trouble 'LARGEST runs from 4 to 14'
if command -v timeout >/dev/null; then
    program=(timeout "${SECONDS_A_CASE:-10}" "${program[@]}")
fi

tilefract=$(dirname -- "$0")/../tilefract
[[ -x $tilefract ]] || tilefract=tilefract
tilefract=${TILEFRACT:-$tilefract}

# The preset's own options say how the judge writes a problem.
subject='' options=''
presets=$("$tilefract" judges) || trouble "cannot run $tilefract"
while read -r name command rest; do
    [[ $name == "$preset" ]] && subject=$command options=$rest
done <<<"$presets"
[[ $subject ]] || trouble "unknown preset '$preset'; see: tilefract judges"
fields='k x y'
[[ $subject == totem ]] && fields=n
[[ $options =~ --fields\ \'([a-z ]*)\' ]] && fields=${BASH_REMATCH[1]}
declare -i base=0
[[ $options == *'--base 1'* ]] && base=1

scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT

# Sets `drawn` to a number from $1 to $2. The generator is spelled out so that a seed means the same
# cases everywhere.
draw() {
    state=$(((state * 1103515245 + 12345) % 2147483648))
    drawn=$(($1 + (state >> 8) % ($2 - $1 + 1)))
}

# try SIZE A B: k or n with the missing cell's column and row from 0, or a width and a height.
try() {
    local field numbers=''
    for field in $fields; do
        case $field in
        k | n) numbers+=" $1" ;;
        x) numbers+=" $(($2 + base))" ;;
        y) numbers+=" $(($3 + base))" ;;
        w) numbers+=" $2" ;;
        h) numbers+=" $3" ;;
        esac
    done
    {
        [[ $options == *'--cases count'* ]] && echo 1
        echo "${numbers# }"
        [[ $options == *'--cases zero'* ]] && echo 0
    } >"$scratch/input"

    # shellcheck disable=SC2094 # both sides only read the input
    "${program[@]}" <"$scratch/input" |
        "$tilefract" check "$subject" --judge "$preset" "$scratch/input" >"$scratch/verdict"
    local -ai statuses=("${PIPESTATUS[@]}")
    ((statuses[1] <= 1)) || trouble 'the checker could not judge a case'
    if ((statuses[0] == 0 && statuses[1] == 0)); then
        passed+=1
        return
    fi
    echo "FAILED after $passed good cases, on this input:"
    cat "$scratch/input" "$scratch/verdict"
    case ${statuses[0]} in
    0 | 141) ;; # 141: the checker had seen enough, and closed the pipe
    124) echo 'The program ran out of time.' ;;
    *) echo "The program exited with status ${statuses[0]}." ;;
    esac
    exit 1
}

declare -i size a b round
if [[ $fields == n ]]; then
    for ((size = 1; size <= largest; size++)); do try $size 0 0; done
elif [[ $fields == *k* ]]; then
    for ((size = 1; size <= 3; size++)); do
        for ((a = 0; a < 1 << 2 * size; a++)); do try $size $((a % (1 << size))) $((a >> size)); done
    done
    for ((round = 0; round < rounds; round++)); do
        draw 4 $largest && size=drawn
        draw 0 $(((1 << size) - 1)) && a=drawn
        draw 0 $(((1 << size) - 1)) && try $size $a $drawn
    done
else
    for ((a = 1; a <= 9; a++)); do
        for ((b = 1; b <= 9; b++)); do try 0 $a $b; done
    done
    for ((round = 0; round < rounds; round++)); do
        draw 1 100 && a=drawn
        draw 1 100 && try 0 $a $drawn
    done
fi
echo "ok: all $passed cases passed"
