#!/usr/bin/env bash
# The examples in the README and in --help, and the completions at work.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

ln -s "$TILEFRACT" tilefract

# In a console block, "$ " starts a command and "> " goes on with it. The rest is what it prints.
awk '/^```/ { inside = $0 == "```console"; next }
    inside && /^\$ / { printf "" >("printed" ++count) }
    inside && /^[$>] / { print substr($0, 3) >("command" count); next }
    inside { print >("printed" count) }' "$ROOT/README.md"
holds test -e command4
for script in command*; do
    holds diff "printed${script#command}" <(bash "$script" 2>&1)
done

# The recipe that sets a problem.
sed -n '/^set -- /,/^```/p' "$ROOT/examples/README.md" | sed '$d' >recipe
holds bash -e recipe
holds cc solution.c -o solution
holds cc checker.c -o checker
holds ./solution <8.in >answer
gives 0 ok ./checker 8.in answer 8.out

for command in '' board totem test inspect gen source 'source check' judges; do
    read -ra words <<<"$command"
    while read -r example; do
        gives 0 '' bash -o pipefail -c "$example"
    done < <(tilefract "${words[@]}" --help | sed -n '/^Examples:/,/^$/s/^  //p')
done

# shellcheck source=src/completions/tilefract.bash
. "$ROOT/src/completions/tilefract.bash"
offers() {
    COMP_WORDS=(tilefract "${@:2}")
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _tilefract
    holds test "${COMPREPLY[*]:-}" = "$1"
}
offers 'board totem test inspect check gen source judges help' ''
offers 'totem' check t
offers 'board' source check ''
offers 'source' help s
offers '--size --steps --scale --sizes --sep' board --s
offers '--protocol' source check board --p
offers 'grid svg png' totem -f ''
offers 'shape scan' board --label = s
offers 'strict' check board --read s
offers 'luogu-p1498 poj-1941 poj-2083 luogu-p5461 atcoder-abc357-c boj-2447 boj-2448' gen totem -j ''
offers '' board -k ''
# Bash 3.2 has no compopt, so the function itself must find the files.
touch 'my answer'
offers 'my answer' check board --progress my
offers 'my answer' inspect my
offers 'my answer' board -o my
if has zsh; then
    # The leak checker pauses the program, and hangs if zsh wakes it up.
    export ASAN_OPTIONS=detect_leaks=0
    # shellcheck disable=SC2016 # zsh expands these
    gives 0 '--protocol=:testlib|kattis|hustoj:(testlib kattis hustoj)' zsh -c \
        '_arguments() { print -l -- $@; }; words=(tilefract source check board ""); CURRENT=5; () { . $1; } $1' \
        zsh "$ROOT/src/completions/tilefract.zsh"
fi

for command in board totem test inspect check gen source; do
    holds test "$(tilefract help "$command" | wc -l)" -le 40
done
COMP_WORDS=(\~/tilefract totem --ru) COMP_CWORD=2
HOME=$PWD _tilefract
holds test "${COMPREPLY[*]}" = --rule
