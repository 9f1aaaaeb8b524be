#!/usr/bin/env bash
# The examples in the README and in --help, and the completions at work.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

ln -s "$TILEFRACT" tilefract

# In a console block, "$ " starts a command and "> " goes on with it. The rest is what it prints.
awk '/^```/ { inside = $0 == "```console"; next }
    inside && /^\$ / { count++ }
    inside && /^[$>] / { print substr($0, 3) >("command" count); next }
    inside { print >("printed" count) }' "$ROOT/README.md"
holds test -e command6
for script in command*; do
    holds diff "printed${script#command}" <(bash "$script")
done

tilefract board -k 3 -x 2 -y 1 >board.txt
for command in '' board totem judges; do
    cp board.txt answer.txt
    while read -r example; do
        gives 0 '' bash -o pipefail -c "$example"
    done < <(tilefract $command --help | sed -n '/^Examples:/,/^$/s/^  //p')
done

# shellcheck source=src/completions/tilefract.bash
. "$ROOT/src/completions/tilefract.bash"
offers() {
    COMP_WORDS=(tilefract "${@:2}")
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _tilefract
    holds test "${COMPREPLY[*]:-}" = "$1"
}
offers 'board totem check judges' ''
offers 'totem' check t
offers '--size --sep --steps --scale' board --s
offers 'grid svg png' totem -f ''
offers 'shape scan' board --label = s
offers 'luogu-p1498 poj-1941' check totem -j ''
offers '' board -k ''
for command in board totem 'check board' 'check totem' judges; do
    read -ra words <<<"$command"
    holds diff <(_tilefract_options "$command" | tr -s ' ' '\n' | grep -e '^--' | sort) \
        <(tilefract "${words[@]}" --help | sed -En 's/^  (-., |    )(--[a-z-]*).*/\2/p' | sort)
done
if has zsh; then
    holds zsh -n "$ROOT/src/completions/tilefract.zsh"
fi
