#!/usr/bin/env bash
# The scripts and pictures in examples/, but for stress.sh.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

examples=$ROOT/examples

export TILEFRACT_JUDGE=timus-1401
echo 1 1 1 >input
echo 1 3 3 >bad-input
printf '0 1\n1 1\n' >right
printf '1 0\n1 1\n' >wrong
testlib() {
    gives "$1" '' "$examples/testlib-checker.sh" "${@:3}"
    holds grep -q "^$2 " <(head -n 1 err)
}
testlib 0 ok input right right report
holds cmp report err
testlib 3 FAIL input right wrong
TILEFRACT_JUDGE='' testlib 3 FAIL input right right
testlib 1 'wrong answer' input wrong right
testlib 3 FAIL bad-input right right
testlib 3 FAIL input missing right
testlib 3 FAIL input
TILEFRACT=false testlib 3 FAIL input right right

mkdir 'feed back'
cp right jury
gives 42 '' "$examples/kattis-validator.sh" input jury 'feed back' <right
holds grep -q '^ok ' 'feed back/judgemessage.txt'
gives 43 '' "$examples/kattis-validator.sh" input right 'feed back/' <wrong
holds grep -q '^wrong answer ' 'feed back/judgemessage.txt'
gives 1 "the jury's answer" "$examples/kattis-validator.sh" input wrong 'feed back' <right
gives 42 '' "$examples/kattis-validator.sh" input right 'feed back' --read tokens <<<'0 1 1 1'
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

for options in '-o file' -ofile --output=file '--window 2x2' '-f pieces' '-f outline' '-f png' \
    '--steps level' '--before x' '-l scan' '-j luogu-p1228'; do
    read -ra words <<<"$options"
    gives 2 'split.sh: ' "$examples/split.sh" 8 2 board -k 3 -x 1 -y 1 "${words[@]}"
    holds test ! -s out -a ! -e file
done
joins 8 2 board -k 3 -x 1 -y 1 --sep -o

gives 0 'key.svg' "$examples/worksheet.sh" 3 5 2 'hand out'
holds test "$(grep -c '>21</text>' 'hand out/key.svg')$(grep -c '>21</text>' 'hand out/blank.svg')" = 10
holds grep -q dasharray 'hand out/step.svg'
gives 2 'off the board' "$examples/worksheet.sh" 3 9 9 never
holds test ! -e never

# The pictures are what their recipe draws today.
while read -r _ recipe; do
    read -ra words <<<"${recipe% -o *}"
    holds cmp "$ROOT/${recipe##* }" <(tilefract "${words[@]}" -f "${recipe##*.}")
done < <(grep -e '-o examples/' "$ROOT/Makefile")
