#!/usr/bin/env bash
# tilefract test, on small real programs: right ones in every convention, and faulty ones.
# shellcheck disable=SC1003,SC2016 # dollars and backslashes must arrive as they are
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

holds cc -o student "$ROOT/tests/cli/student.c"
mkdir scratch
export TMPDIR=$PWD/scratch
quick=(tilefract test --rounds 2 --sizes 1..2)

learns() {
    STUDENT=$1 gives 0 "$2" "${quick[@]}" ./student
    # What it has learned is a call that works.
    local -r learned=$(sed -n '2s/.*(\(.*\))\.$/\1/p' out)
    holds test "${learned%% --*}" = board
    STUDENT=$1 gives 0 'ok on' bash -c "tilefract test $learned ./student"
}
learns '' "--fields 'k / y x' --sizes"
learns 'side one' "--fields 'side / y x' --sizes 1..2 --base 1"
learns 'column bottom one lines' "--fields 'k / x / y' --sizes 1..2 --base 1 --origin bottom"
learns 'side bottom count' '--cases count --sizes 1..2 --origin bottom'
learns 'endless column' "--fields 'k / x y' --cases zero"
learns 'void lines side' 'note: the program exits with status 17'
learns from-zero 'k = 1 was left out'
gives 0 'ok up to k = 6; at k = 7 it crashes' tilefract test ./student
holds grep -q '^clue: if it must go further' out
gives 0 'ok on all 20 inputs' "${quick[@]}" xargs tilefract board -f pieces --base 1

finds() {
    STUDENT=$1 gives 1 "cause: $2" tilefract test ./student
    holds test "$(head -c 13 out)" = 'wrong answer ' -a "$(wc -l <out)" -le 30
}
finds 'no-call side' 'not tiled: the top right quadrant'
finds 'early one' 'not tiled: squares of side 2'
finds 'old-hole column' 'wrong hole: the top right quadrant'
holds grep -q 'as if it lacked row' out
# This base case finds no cell to leave free, so it covers all four.
finds 'old-hole base-case' 'wrong hole: the top right quadrant was tiled as if it lacked no cell'
holds grep -q 'took: row 1, column 2. .* check how a square of side 2' out
# With || for &&, the call itself is right, and the test chooses the wrong branch.
finds 'either list one' 'wrong hole: the top right quadrant'
holds grep -q 'the test that chooses its missing cell' out
finds 'no-store one' 'centre piece: its cell in the top right quadrant'
finds greater 'wrong quadrant'
holds test "$(grep -c probably out)" = 0
finds 'late bottom' numbering
finds wide 'layout: each row has a cell too many'
finds short 'layout: each row has a cell too few'
holds test "$(grep -c 'row too few\|list of pieces' out)" = 0
finds narrow 'layout: the numbers run together'
finds small 'crash: it ends with status 139 at k = 4'
STUDENT=no-start gives 1 "add the square's start" tilefract test ./student
holds test "$(grep -c '^cause' out)" = 0
STUDENT=twice gives 1 'clue: k = 3 gives 6 by 6' tilefract test ./student
# A list gets the same cause under its preset, and a swap is said once.
gives 1 'cause: input: row and column are swapped' tilefract test -j luogu-p1228 \
    tilefract board -j luogu-p1228 --fields 'k x y'
holds test "$(grep -c '^hint' out)" = 0
STUDENT='column one' gives 1 'row and column are swapped' tilefract test -j timus-1401 --read tokens ./student
STUDENT='column one' gives 1 'cause: input' tilefract test -j timus-1401 --read loose ./student

# Figures.
gives 0 '--fields level' tilefract test tilefract totem --fields level --rule '.#/##' --motif 1
gives 0 "--motif '  *  \\n * * \\n*****' --fields rows" tilefract test tilefract totem --fields rows --motif '  *\n * *\n*****'
gives 0 'up to size 7' tilefract test tilefract totem -j poj-2083
gives 0 'up to level 9' tilefract test tilefract totem -j luogu-p5461
gives 0 'a count of cases' tilefract test tilefract totem --cases count
holds test "$(grep -c 'your problem' out)" = 0
# A size too many, or a mistyped character, is right in itself but not for the judge.
gives 0 'your problem, add -j luogu-p1498' "${quick[@]}" tilefract totem --fields level
gives 0 'your problem, add -j luogu-p1498' "${quick[@]}" tilefract totem --motif ' /\\\n/--\\'
gives 1 'cause: copy: the bottom right copy is missing' tilefract test tilefract totem --rule '#/#.' --motif ' /\\\n/__\\'
gives 1 'from 3 rows; 1 row passes' tilefract test totem --rule carpet --fields rows --sizes 1..2 \
    tilefract totem --rule '###/#.#/#.#' --fields rows
# A base case that stops a level early is no other motif, but a cell of two characters is one.
gives 1 'expected a blank' tilefract test tilefract totem --rule carpet --fields rows --motif '***\n***\n***'
gives 0 "--motif '##'" "${quick[@]}" tilefract totem --rule carpet --fields rows --motif '##'
gives 1 'Check your base case' tilefract test tilefract totem --fields rows --motif '  *\n *\n*****'
# Only its 2 rows for the 2 speak for a count of rows, so the totem's usual input stands.
program size-less <<'END'
read -r size
tilefract totem $((size > 1 ? size - 1 : 1))
END
gives 1 'this is size 1, not size 2' tilefract test ./size-less
# A program that reads nothing has no size to go by.
gives 1 'clue: it has 4 rows of 3 cells. If its side should be 4' tilefract test sh -c \
    "printf '0 3 3\n2 1 3\n1 1 5\n4 5 5\n'"
program traces <<'END'
tilefract board -j luogu-p1228 3 1 2 | awk 'NR % 2 { $1 = 9 - $1 } 1'
echo
tilefract board 3 1 2 -l order | cut -d ' ' -f 1-7
END
gives 1 'each row has a cell too few' tilefract test ./traces
gives 2 'inspect says: four cells in a square have one label' tilefract test sh -c \
    "printf '2 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n'"
holds grep -q '^clue: no cell stands out' err
# A slip at every size hides the rule, but a judge's figure is near. A solid triangle is not.
program lost-marks <<'END'
read -r level
tilefract totem -j luogu-p5461 "$level" |
    awk 'NR < NF { for (cell = 1; cell <= NF - 2; cell++) $cell = 0 } 1'
END
gives 1 'wrong answer from level 2; level 1 passes' tilefract test ./lost-marks
program pyramid <<'END'
awk 'NR == 1 { for (row = 1; row <= $1; row++) { stars = stars (row > 1 ? "**" : "*"); printf "%" $1 + row - 1 "s\n", stars } }'
END
gives 2 'cannot learn the input' tilefract test ./pyramid
program loses-cell <<'END'
read -r k && read -r row column
[ "$k $row $column" != '2 2 3' ] || column=2
tilefract board "$k" "$column" "$row" -l order
END
gives 1 'another missing cell, and the piece of the 2 by 2 square at row 2, column 2' tilefract test ./loses-cell
# At level 1 this looks upside down, but only there.
program moved-mark <<'END'
read -r level
tilefract totem -j luogu-p5461 "$level" | awk 'NR == 1 { $1 = 1 } NR == NF { $1 = 0 } 1'
END
gives 1 'clue: the bottom left copy' tilefract test ./moved-mark
gives 1 'clue: the bottom left copy' tilefract test -j luogu-p5461 ./moved-mark
# Joined strings move a copy by another amount at each size. The first size shows which copy.
program no-blank <<'END'
read -r rows
tilefract totem -j boj-2448 "$rows" | sed '4,$s/\(\*  *\) \*/\1*/; 6s/\* \*/**/'
END
gives 1 'clue: the bottom right copy is the first that lacks a mark (1 of 3' tilefract test ./no-blank
# Rows with a single 1 are rows of the figure, and rows that are too short are no tiling.
program one-mark <<'END'
read -r level
tilefract totem -j luogu-p5461 "$level" | awk '{ for (cell = 1; cell <= NF; cell++) $cell = NR + cell == NF + 1 } 1'
END
gives 1 'cause: copy: the bottom right copy is missing' tilefract test ./one-mark
program short-marks <<'END'
read -r level
tilefract totem -j luogu-p5461 "$level" | sed 's/^. *//'
END
gives 1 'first column is missing' tilefract test ./short-marks
program dies-early <<'END'
read -r rows
[ "$rows" -le 3 ] || kill -SEGV $$
tilefract totem -j boj-2447 "$rows"
END
gives 1 'wrong answer from 9 rows: it crashed; 3 rows pass' tilefract test ./dies-early
# Four corners are nearer to a cross than to the carpet that was meant.
program corners <<'END'
read -r rows
[ "$rows" != 2 ] || touch got-two
tilefract totem --rule '#.#/.../#.#' --motif '*' --fields rows "$rows"
END
gives 1 'It is judged as boj-2447' tilefract test ./corners
holds test ! -e got-two # a carpet may hang on that
# It crashes on 2 rows, which no carpet has. The report shows a fair input instead.
program diagonal <<'END'
read -r rows
case $rows in 1 | 3 | 9 | 27) ;; *) kill -SEGV $$ ;; esac
awk -v rows="$rows" 'BEGIN { for (row = 1; row <= rows; row++) printf "%" row "s\n", "*" }'
END
gives 2 'no verdict
On the input "3 / 0" it ended' tilefract test ./diagonal
holds grep -q 'figure of boj-2447. If so' err
holds grep -q '^clue: the top copy' err
program one-star <<'END'
read -r rows
case $rows in 3 | 9 | 27) tilefract totem -j boj-2447 $((rows / 3)) | sed '2s/$/*/' ;; esac
END
gives 2 'clue: this is 1 row, not 3 rows' tilefract test ./one-star
program only-ones <<'END'
read -r level
tilefract totem -j luogu-p5461 "$level" | tr 0 1
END
gives 2 'may be drawing the figure of luogu-p5461' tilefract test ./only-ones
# Its words can pass for a board, which changes with the further numbers of the input.
program leaning-cross <<'END'
awk 'function draw(n, y, x, step) {
    if (n == 1) { page[y, x] = "X"; return }
    step = 3 ^ (n - 2)
    draw(n - 1, y, x); draw(n - 1, y, x + 2 * step); draw(n - 1, y + step, x + step)
    draw(n - 1, y + 2 * step, x); draw(n - 1, y + 2 * step, x + step)
}
{ for (word = 1; word <= NF && $word > 0 && $word < 6; word++) {
    split("", page); draw($word, 0, 0)
    for (y = 0; y < 3 ^ ($word - 1); y++) {
        for (x = 0; x < 3 ^ ($word - 1); x++) printf "%1s", page[y, x]
        print ""
    }
    print "-"
} }'
END
gives 1 'cause: copy: the bottom right copy' tilefract test ./leaning-cross
program left-half <<'END'
read -r rows
tilefract totem -j boj-2448 "$rows" | cut -c "1-$rows"
END
gives 1 'It is judged as boj-2448' tilefract test ./left-half
# A right start and then too few rows is no other exercise with stars.
program stops-short <<'END'
read -r rows
tilefract totem -j boj-2447 "$rows" | head -n 6
END
gives 1 'wrong answer from 9 rows; 3 rows pass' tilefract test ./stops-short
gives 2 'table of about 4 by 4. If that is its answer to a fair input:
clue: every cell is covered, but each has its own' tilefract test sh -c 'seq 16 | xargs -n 4'
gives 1 'cause: numbering: every cell is covered' tilefract test sh -c 'yes "1 1 1 1" | head -n 4'
program fixed-size <<'END'
set -- $(cat) 0
tilefract board 3 "$2" "$1" -l order | cut -d ' ' -f 2-
END
gives 2 'clue: each row has a cell too few' tilefract test ./fixed-size
gives 2 'clue: no run printed more than blanks' tilefract test sh -c 'yes " " | head -n 8'
# The NUL bytes stand where a copy was never drawn, so blanks would not mend this figure.
gives 1 'clue: the bottom right copy' tilefract test totem --sizes 3 --read loose sh -c \
    "tilefract totem | sed -E '5,\$s/^(.{1,8}).*/\\1@@@/' | tr @ '\\0'"
gives 1 'cause: whole figure: it is upside down' tilefract test sh -c "tilefract totem | sed '1!G; h; \$!d'"

# wrong_list NAME 'K ROW COLUMN' LINE...: a right program for luogu-p1228, but for that one input
wrong_list() {
    printf '%s\n' "${@:3}" >"$1.lines"
    program "$1" <<END
read -r k && read -r row column
[ "\$k \$row \$column" != '$2' ] || exec cat $1.lines
echo "\$k \$row \$column" | tilefract board -j luogu-p1228
END
}
# Other codes would keep the missing cell free, and make the centre piece look wrong.
wrong_list misplaced-call '2 3 1' '2 3 3' '1 1 4' '4 1 2' '4 2 1' '4 4 1'
gives 1 'the top right quadrant is not tiled' tilefract test ./misplaced-call
wrong_list one-branch '1 2 2' '1 2 3'
gives 1 'only when the missing cell was in the bottom right quadrant' tilefract test ./one-branch
program double-list <<'END'
read -r k && read -r row column
echo "$((k + 1)) ${row:-1} ${column:-1}" | tilefract board -j luogu-p1228
END
gives 2 'clue: the sizes 3 and 4 give sides 16 and 32' tilefract test ./double-list
gives 2 '7 lines of 6 numbers. If those are its pieces' tilefract test sh -c 'seq 42 | xargs -n 6'
gives 2 '7 lines of 6 numbers' tilefract test sh -c 'seq -f %.1f 42 | xargs -n 6'
gives 2 'it prints 6 rows of 6 numbers' tilefract test sh -c 'seq 36 | xargs -n 6'
gives 2 'it prints 16 numbers on one line' tilefract test sh -c 'seq 16 | xargs'
gives 2 'follows each row, and not each cell' tilefract test sh -c 'seq 16'
program deep-from-two <<'END'
read -r rows
[ "$rows" != 1 ] || exec echo '*'
echo 'RecursionError: too deep' >&2
exit 1
END
gives 2 'start there. Its stack is full' tilefract test ./deep-from-two
program no-blank-in-list <<'END'
read -r k && read -r row column
echo "$k $row $column" | tilefract board -j luogu-p1228 | sed 's/ 4$/4/'
END
gives 1 'has 2 numbers, and a piece has 3' tilefract test ./no-blank-in-list
program one-cell <<'END'
read -r rows
[ "$rows" != 9 ] || exec echo 'Done'
tilefract totem -j boj-2447 "$rows"
END
gives 2 'clue: if that should be its figure' tilefract test ./one-cell
# Its first piece is right, and has the numbers of the input.
wrong_list like-echo '2 2 3' '3 2 2' '1 2 3' '1 4 3' '4 1 2' '4 4 1'
gives 1 'two pieces cover it' tilefract test ./like-echo
holds test "$(grep -c 'piece of the whole board' out)" = 0
wrong_list like-echo-and-more '2 2 3' '3 2 2' '1 1 4' '1 4 3' '3 4 1' '4 1 2' '4 4 1'
gives 1 'the list has too many pieces' tilefract test ./like-echo-and-more
# Other codes would leave one misfit where the usual ones leave two.
wrong_list swapped-cases '2 1 2' '3 3 1' '1 2 3' '2 3 2' '3 2 3' '4 4 1'
gives 1 'piece of the 2 by 2 square' tilefract test ./swapped-cases
# It stops reading at a comma. Its lists for those inputs are no better than the others.
program lost-branch <<'END'
read -r k && read -r row column
awk -v side=$((1 << k)) -v row="${row%%,*}" -v column="${column:-0}" '
function cover(top, left, side, row, column,    half, hole, q, r, c) {
    if (side == 1) return
    half = side / 2; hole = 2 * (row >= top + half) + (column >= left + half)
    if (hole == 0 && row == top + half - 1) return
    print top + half - int(hole / 2), left + half - hole % 2, hole + 1
    for (q = 0; q < 4; q++) {
        r = q == hole ? row : top + half - 1 + int(q / 2); c = q == hole ? column : left + half - 1 + q % 2
        cover(top + int(q / 2) * half, left + q % 2 * half, half, r, c)
    }
}
BEGIN { cover(1, 1, side, row, column) }'
END
gives 1 'the row and column from 1 (' tilefract test ./lost-branch
# With || for &&, most cells count as in the bottom right. Its lists still count from 1.
sed 's/^    if (hole == 0 .*/    if (hole > 0) hole = 3/' lost-branch | tail -n +2 | program either-half
gives 1 'the row and column from 1 (' tilefract test ./either-half
gives 1 'does no test find the missing cell' tilefract test board --read loose sh -c 'cat >/dev/null'
wrong_list swapped-places '2 1 2' '3 3 1' '4 4 1' '3 2 2' '2 3 3' '1 2 2'
gives 1 'the bottom left quadrant' tilefract test ./swapped-places
# A program with its own codes is still read by them.
wrong_list piece-twice '2 3 1' '2 3 3' '1 1 4' '1 4 3' '4 2 1' '1 4 3'
program own-codes <<'END'
./piece-twice | awk '{ $3 = 5 - $3 } 1'
END
gives 1 'the bottom right quadrant is not tiled' tilefract test ./own-codes
program floods <<'END'
[ $# -gt 0 ] || yes '1 1 4'
END
gives 2 'on some inputs it prints without end' tilefract test ./floods
gives 1 'NUL bytes follow the figure' tilefract test -j boj-2447 --read loose sh -c \
    "tilefract totem -j boj-2447 | sed 's/\$/@/' | tr @ '\\0'"
program echoes <<'END'
set -- $(cat)
echo "$1 $2 $3"
echo "$1 $2 $3" | tilefract board -j luogu-p1228
END
gives 0 'ok on' tilefract test --sizes 1..2 ./echoes
program one-round-more <<'END'
read -r size
tilefract totem $((size > 1 ? size + 1 : 1))
END
gives 1 'this is size 3, not size 2' tilefract test ./one-round-more
gives 0 'up to level 2' tilefract test --sizes 1..3 tilefract totem --fields level
program shows-a-corner <<'END'
read -r k && read -r row column
tilefract board -k "$k" -y "$row" -x "$column" -l order | head -n 8 | cut -d ' ' -f 1-8
END
gives 1 'clue: smaller sizes pass, and this board has side 8' tilefract test ./shows-a-corner
# No cell stands out in its boards, so they do not show how it counts.
program hidden-cell <<'END'
read -r k && read -r row column
tilefract board -k "$k" -y "$row" -x "$column" -l order --hole-mark 7 | sed '1s/^[0-9]*/9/'
END
gives 1 'seems to read' tilefract test ./hidden-cell
holds grep -q '^note: this rests on our guess' out
gives 1 'The program reads' tilefract test ./swapped-places
holds test "$(grep -c 'our guess' out)" = 0

# Programs that misbehave.
program stubborn <<'END'
trap '' TERM INT
sleep 60 &
echo $! >child
wait
END
gives 1 'wrong answer from size 1: it ran out of time' tilefract test totem --timeout 1 ./stubborn
holds is_gone child
gives 0 ok tilefract test totem --sizes 1 sh -c 'sleep 60 & echo $! >child; tilefract totem'
holds is_gone child
gives 1 'it printed without end' tilefract test totem yes
gives 1 $'On standard error it says:\n  oops' tilefract test totem sh -c 'echo oops >&2; exit 3'
if has timeout; then
    gives 130 '' timeout --preserve-status -k 20 -s INT 1 tilefract test --timeout 500 ./stubborn
    holds is_gone child
fi

# The limits need no timeout command, and no terminal.
mkdir bare
for tool in sh sleep setsid mkdir rm; do
    ! command -v $tool >/dev/null || ln -s "$(command -v $tool)" bare/$tool
done
gives 1 'cause: time' env PATH="$PWD/bare" "$TILEFRACT" test totem --timeout 1 ./stubborn
holds is_gone child

# A signal ends a test at any moment, with no verdict, and leaves nothing behind.
if has timeout; then
    for delay in 0.2{0..9} 0.3{0..9}; do
        gives 130 '' timeout --preserve-status -s INT "$delay" tilefract test board --rounds 2000 \
            --sizes 6 tilefract board
    done
    gives 129 '' timeout --preserve-status -s HUP 1 tilefract test --timeout 500 ./stubborn
    holds is_gone child
    holds test -z "$(ls scratch)"
fi

# What cannot be run or learned gets the way to mend it.
touch script main.js
refuses 1 'there is no such program' test ./absent
refuses 1 'tilefract test node main.js' test main.js
refuses 1 'chmod +x ./script' test ./script
refuses 1 'try: tilefract test ./student' test student
refuses 2 'needs a program' test board
refuses 2 'try: tilefract test board --base 1 ./student' test --base 1 ./student

# A name stays a name, and so does an argument.

for name in 'a b' "it's" '$(touch hit)' '`touch hit`' ';touch hit' '-x' $'new\nline' '"*?\' 'é!#~%s'; do
    program "./$name" <<'END'
[ "./$1" = "$0" ] && tilefract totem
END
    mkdir "./scratch/$name"
    TMPDIR=$PWD/scratch/$name gives 0 'ok on' tilefract test totem --sizes 2 "./$name" "$name"
    holds rmdir "./scratch/$name"
done
holds test ! -e hit
holds rmdir scratch
