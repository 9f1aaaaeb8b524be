#!/usr/bin/env bash
# Every preset: its options, its check, and its file to submit.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

problem_for() {
    case $1 in
    cses-2423) echo 4 100 99 5 9 3 5 100 100 ;;
    luogu-p1498 | luogu-p5461) echo 10 ;;
    atcoder-abc357-c) echo 6 ;;
    boj-2447) echo 729 ;;
    boj-2448) echo 768 ;;
    poj-1941) echo 10 3 1 0 ;;
    poj-2083) echo 7 1 -1 ;;
    *) echo 10 1000 3 2 1 2 ;;
    esac
}

# submit ARGS: builds ./submission as a judge would. With CRLF line ends it must fit Luogu's limit.
# Judges compile with -O2, which is slow, so only CI sets SUBMISSION_LEVEL to that.
submit() {
    rm -f submission
    make_here -j2 CFLAGS=-O0 submission ARGS="$1" >/dev/null &&
        (($(wc -c <build/submission.c) + $(wc -l <build/submission.c) < 50000)) &&
        cc -std=c99 -DONLINE_JUDGE -Wall -Werror -fno-asm "${SUBMISSION_LEVEL:--O0}" -o submission build/submission.c
}

tilefract judges >presets
holds test "$(wc -l <presets)" -eq 16
while read -r name command options <&3; do
    problem_for "$name" >problem
    tilefract "$command" --judge "$name" <problem >answer
    # xargs undoes the quoting.
    words=()
    while IFS= read -r word; do words+=("$word"); done < <(xargs printf '%s\n' <<<"$command ${options%%# [A-Z]*}")
    holds cmp answer <(tilefract "${words[@]}" <problem)
    gives 0 'ok ' tilefract check "$command" --judge "$name" problem answer
    gives 1 'wrong answer ' tilefract check "$command" --judge "$name" problem <(sed 2d answer)

    [[ ${SKIP_MAKE:-} ]] && continue
    holds submit "$command --judge $name"
    holds cmp answer <(within 30000 ./submission <problem)
done 3<presets
[[ ${SKIP_MAKE:-} ]] && exit

# shellcheck disable=SC2016 # the dollars must arrive as they are
text='"%s%n" \\ \{} ??/ $HOME $(shell touch ran) `touch ran`; */ é\n'
holds submit "board --before '$text' --sep \"'\" --eol \\;\\ \\\\n --hole-mark ''"
holds cmp <(tilefract board --before "$text" --sep "'" --eol '; \n' --hole-mark '' <<<'1 0 0') \
    <(./submission <<<'1 0 0')
holds test ! -e "$ROOT/ran"
gives 2 'tilefract: line 1: x 9 is off the board' ./submission <<<'1 9 0'

for arguments in '' judges 'check board' 'board -o x' 'board --help' 'board -f svg' 'board -f ansi' \
    'board --nonsense' 'board -j poj-1941' 'board -k 1 -x 2 -y 0' 'totem -n 40' "board --sep '"; do
    gives 2 'tilefract: ' make_here submission ARGS="$arguments"
    holds test ! -e build/submission.c
done

# Every option that shapes text reaches a submission.
for arguments in 'board 3 1 2 -f outline -l order --first 00 --rulers --frame 4 --base 1 --origin bottom' \
    'board -s 9x8 --window 5x3+1+1 --codes LR,LL,UR,UL --width auto --sizes 1..9' \
    'board -s 5 --none no{}' 'board -k 2 -x 1 -y 1 --steps level -l letter' \
    'totem 3 --rule #./## --motif ▲x --pad' 'totem -n 40 --triangles'; do
    read -ra words <<<"$arguments"
    holds submit "$arguments"
    holds cmp <(tilefract "${words[@]}") <(./submission)
done

# Any C99 in the source is served, and a file that does not compile is never left.
mkdir copy && cp -Rp "$ROOT"/{Makefile,src,include} copy
ROOT=$PWD/copy
sed 's|^int main(void)|// it is "odd\nstatic int same(int *restrict p) { return *p; }\n&|; s|(int)status|same(\&(int){(int)status})|' \
    copy/src/submission/main.c >changed && mv changed copy/src/submission/main.c
holds submit 'totem 1'
holds grep -q restrict build/submission.c
echo 'int main(void) { return lost; }' >copy/src/submission/main.c
gives 2 undeclared make_here CFLAGS=-O0 submission ARGS='totem 1'
holds test ! -e build/submission.c
