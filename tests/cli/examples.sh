#!/usr/bin/env bash
# The scripts and pictures in examples/.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

examples=$ROOT/examples
export ROUNDS=3

for preset in luogu-p1228 boj-14601 cses-2423; do
    gives 0 'ok: all' "$examples/stress.sh" $preset tilefract board -j $preset
done
gives 0 'ok: all 7 cases' "$examples/stress.sh" poj-1941 tilefract totem -j poj-1941
gives 1 $'input:\n1 1 2\nwrong answer' "$examples/stress.sh" timus-1401 \
    tilefract board -j timus-1401 --fields 'k x y'
gives 1 'exited with status 3' "$examples/stress.sh" luogu-p1498 sh -c 'tilefract totem; exit 3'
gives 1 'after 84 good cases' "$examples/stress.sh" timus-1401 tilefract board -j timus-1401 --window 8x8
gives 2 'unknown preset' "$examples/stress.sh" nosuch cat
gives 2 'cannot run' "$examples/stress.sh" poj-1941 ./nosuch

export TILEFRACT_JUDGE=timus-1401
echo 1 1 1 >input
echo 1 3 3 >bad-input
printf '0 1\n1 1\n' >right
printf '1 0\n1 1\n' >wrong
testlib() {
    gives "$1" '' "$examples/testlib-checker.sh" "${@:3}"
    holds grep -q "^$2 " <(head -n 1 err)
}
testlib 0 ok input right wrong
testlib 1 'wrong answer' input wrong right
testlib 3 FAIL bad-input right right
testlib 3 FAIL input missing right
testlib 3 FAIL input
TILEFRACT=false testlib 3 FAIL input right right

mkdir 'feed back'
gives 42 '' "$examples/kattis-validator.sh" input wrong 'feed back' <right
holds grep -q '^ok ' 'feed back/judgemessage.txt'
gives 43 '' "$examples/kattis-validator.sh" input right 'feed back/' <wrong
holds grep -q '^wrong answer ' 'feed back/judgemessage.txt'
gives 1 'off the board' "$examples/kattis-validator.sh" bad-input wrong 'feed back' <right

runners=(xargs)
has parallel && runners+=(parallel)
joins() {
    holds cmp <(tilefract "${@:3}") <("$examples/split.sh" "$@")
}
export PARALLEL_HOME=$PWD
for runner in "${runners[@]}"; do
    export SPLIT_WITH=$runner
    joins 512 7 board -k 9 -x 5 -y 300 -l order --width auto
    joins 100 3 board -s 99x200 --sep '' --eol ' {} {=1=}; "\n'
    joins 8 100 totem -n 3
    gives 2 'off the board' "$examples/split.sh" 4 2 board -k 2 -x 9 -y 0
done

# The pictures are what their recipe draws today.
while read -r _ recipe; do
    read -ra words <<<"${recipe% -o *}"
    holds cmp "$ROOT/${recipe##* }" <(tilefract "${words[@]}" -f svg)
done < <(grep -e '-o examples/' "$ROOT/Makefile")
