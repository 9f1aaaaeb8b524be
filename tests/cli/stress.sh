#!/usr/bin/env bash
# examples/stress.sh, on right programs and on ones with the bugs that it is meant to find.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

stress=$ROOT/examples/stress.sh
export ROUNDS=3

program by-lines <<'END'
read -r k && read -r row column && [ "$k" -le 3 ] && tilefract board -j "$1" "$k" "$row" "$column"
END
gives 0 'ok: all 84 cases passed' "$stress" codingame-l-triominoes ./by-lines codingame-l-triominoes
LARGEST=3 gives 0 'ok: all' "$stress" luogu-p1228 ./by-lines luogu-p1228
gives 1 $'after 84 good cases, on this input:\n4\n1 1\n' "$stress" luogu-p1228 ./by-lines luogu-p1228

# An array that is too small, and a mix-up.
gives 1 $'input:\n9\n1 1\nwrong answer' "$stress" timus-1401 tilefract board -j timus-1401 --window 256x256
gives 1 $'input:\n1\n1 2\nwrong answer' "$stress" timus-1401 tilefract board -j timus-1401 --fields 'k x y'
holds grep -q '[|!].*\[1\]' out

# One rare board among many in an input, and a program that stops after its first case.
program not-15-by-5 <<'END'
sed 's/^5 15$/1 1/' | tilefract board -j cses-2423
END
gives 1 $'input:\n1\n5 15\nwrong answer' "$stress" cses-2423 ./not-15-by-5
program one-case <<'END'
read -r size && tilefract totem -j poj-1941 "$size"
END
gives 1 $'input:\n2\n3\n0\nwrong answer' "$stress" poj-1941 ./one-case

program prompts <<'END'
printf 'Side, row and column: ' && tilefract board --fields 'side y x' -l order --hole-mark X --sep '\t'
END
gives 0 'ok: all' "$stress" board --fields 'side / y x' --sizes 1..4 --read loose -- ./prompts
gives 1 'exited with status 3' "$stress" luogu-p1498 sh -c 'tilefract totem; exit 3'

gives 2 'unknown preset' "$stress" nosuch cat
gives 2 'cannot run' "$stress" poj-1941 ./nosuch
gives 2 'usage' "$stress" board --sizes 1..2 cat
gives 2 'is empty' "$stress" board --sizes 2..1 -- cat
chmod -x prompts
gives 2 'chmod +x' "$stress" poj-1941 ./prompts

has timeout || exit 0
program stubborn <<'END'
trap '' TERM INT
echo $$ >pid
while :; do sleep 1; done
END
SECONDS_A_CASE=1 gives 1 'ran out of time' "$stress" luogu-p1498 ./stubborn
holds is_gone pid
# Ctrl-C ends it long before the program's time is up.
SECONDS_A_CASE=500 gives 130 '' timeout --preserve-status -k 20 -s INT 1 "$stress" luogu-p1498 ./stubborn
holds is_gone pid
