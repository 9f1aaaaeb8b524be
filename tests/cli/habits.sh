#!/usr/bin/env bash
# tilefract test, on the ways in which programs take their input, and on what its report shows.
# shellcheck disable=SC2016 # dollars must arrive as they are
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

holds cc -o student "$ROOT/tests/cli/student.c"
program counted <<'END'
echo >>launches
exec ./student "$@"
END

# says HABITS STATUS WORDS...: the report has each of the words, or lacks those after a !
says() {
    local -r habits=$1 status=$2
    local words
    shift 2
    : >launches
    STUDENT=$habits gives "$status" '' tilefract test ./counted
    for words in "$@"; do
        if [[ $words == '!'* ]]; then
            holds test "$(cat out err | grep -cF -- "${words:1}")" = 0
        elif grep -qF -- "$words" out err; then
            pass
        else
            fail "$habits: no '$words' in: $(cat out err)"
        fi
    done
    holds test "$(cat out err | wc -l)" -le 30
}

launches_at_most() {
    holds test "$(wc -l <launches)" -le "$1"
}

says '' 0 'reads k, then the row and column from 0 (' '!up to a 0' '!count of cases'
launches_at_most 140
says 'args side one' 0 'the side, then the row and column from 1, from its arguments'
launches_at_most 140
says 'comma chatty' 0 'with a comma between them'
launches_at_most 140
says 'last one side' 0 'the row and column from 1, then the side'
says nothing 0 'ok on its one output; it ignores its input' '8 by 8'
launches_at_most 15
says 'nothing random' 0 'it ignores its input'
launches_at_most 15
says 'nothing late' 1 'wrong answer in its one output' 'cause: numbering'
says 'eight one column' 0 'the column and row from 1, and always has k = 3'
says 'eight no-store' 1 'cause: centre piece'
says own 0 'its own missing cell' '!row and column'
says 'own many side' 0 'its own missing cell'
says random 0 'its own missing cell'
says 'own no-call' 1 'top right quadrant' '!missing cells' 'did not follow the two numbers'
says many 0 '!up to a 0'
says 'many dirty' 1 'wrong answer with 2 cases' 'cause: leftovers'

gives 0 'it ignores its input' tilefract test sh -c 'echo "* * * * * * * *"; tilefract board 3 1 2 -l order'

# A way of reading is claimed only if the outputs follow it.
says lopsided 2 'not the one in the input' '!its own missing cell'
says menu 2 'Number?' 'test board' '-j' '!reads a count' '!clue'

program size-last <<'END'
tilefract board "$3" "$2" "$1"
END
gives 0 'the row and column from 0, then k, from its arguments' tilefract test --sizes 1..2 ./size-last

program equal-rows <<'END'
read -r _ _ k && [ "$k" ] && row=$(seq -s ' ' $((1 << k))) && yes "$row" | head -n $((1 << k))
END
gives 1 'reads k, and its board did not follow the two numbers before that' tilefract test ./equal-rows

# From k = 4 it prints each label as the character with that code.
program outgrows <<'END'
read -r k && read -r row column || exit
tilefract board "$k" "$column" "$row" -l order | awk -v k="$k" '
    k <= 3 { print; next }
    { for (cell = 1; cell <= NF; cell++) printf "%c", $cell + 1; print "" }'
END
gives 2 'clue: a smaller size passes' tilefract test ./outgrows

gives 1 'refuses this input and asks again' tilefract test totem sh -c 'echo "EOFError: no line" >&2; exit 1'
gives 1 'Its stack is full' tilefract test totem sh -c 'echo "RecursionError: too deep" >&2; exit 1'

program remark <<'END'
read -r k && read -r row column && echo '1 1' && tilefract board "$k" "$column" "$row" -l order
END
gives 0 'k = 1 was left out: a line beside its board' tilefract test --sizes 1..2 ./remark

program covers-hole <<'END'
read -r k && read -r row column && tilefract board "$k" "$column" "$row" -l order | sed -E 's/(^| )0( |$)/\11\2/'
END
gives 0 'clue: if the missing cell must stand out' tilefract test --sizes 2 ./covers-hole

program two-sizes <<'END'
read -r k && read -r row column && tilefract board $((k > 2 ? 2 : k)) "$column" "$row" -l order
END
gives 0 'reads k, then the row and column from 0' tilefract test --sizes 1..2 ./two-sizes

program one-line <<'END'
read -r k && read -r row column && tilefract board "$k" "$column" "$row" -l order | tr '\n' ' '
END
gives 0 'note: in some boards, all cells are on one line' tilefract test --sizes 2..3 ./one-line

program needs-cell <<'END'
read -r k && read -r row column && [ "$column" ] && tilefract board "$k" 0 0
END
gives 2 'for 1 2 it lacks row 0, column 0' tilefract test ./needs-cell
holds grep -q '^clue: if two numbers in the input' err
program misplaced <<'END'
read -r k && read -r row column && case "$k $row $column" in
'2 3 1') printf '3 3 1\n1 2 3\n2 4 1\n4 1 2\n4 4 1\n' ;;
*) tilefract board -j luogu-p1228 "$k" "$row" "$column" ;;
esac
END
gives 1 'read with the row before the column' tilefract test ./misplaced
program half-side <<'END'
read -r k && read -r row column && tilefract board -j luogu-p1228 $((k - 1)) "$row" "$column"
END
gives 2 'clue: the sizes 3 and 4 give sides 4 and 8. If that number is k' tilefract test ./half-side
# Its k = 1 gives the side that we ask for, whenever the row comes first and is 1.
program double-side <<'END'
set -- $(cat)
[ "$1" -le 5 ] && tilefract board -j luogu-p1228 $(($1 + 1)) "$2" $((($3 - 1) % 4 + 1))
END
gives 2 'clue: the sizes 3 and 4 give sides 16 and 32' tilefract test ./double-side
# A base case that stops too late lists a piece for each cell too.
program stops-late <<'END'
tilefract board -j luogu-p1228 2 1 1
for row in 1 2 3 4; do printf "$row %d 4\n" 1 2 3 4; done
END
gives 2 'it prints 21 lines of 3 numbers' tilefract test sh -c './stops-late | sort'
gives 2 'clue: if its output is a board, print a blank' tilefract test sh -c \
    'tilefract board 3 1 2 -l order | tr -d " "'
# Its first right board comes when we try it as a figure.
program size-nine <<'END'
if [ "$(head -n 1)" = 9 ]; then tilefract board 2 0 0; else echo 'Which?'; fi
END
gives 2 'cannot learn the input' tilefract test ./size-nine
program dies-on-cell <<'END'
set -- $(cat)
[ $# -lt 3 ] || kill -SEGV $$
tilefract board "$1" 0 0
END
gives 2 'it crashed' tilefract test ./dies-on-cell
holds test "$(grep -c 'start there' err)" = 0 # it may be right, and take no cell
program dies-on-blank <<'END'
case $(cat) in *,*) echo 'bad input' ;; *) kill -SEGV $$ ;; esac
END
gives 2 'clue: it crashes on some inputs only' tilefract test ./dies-on-blank
program never-flushes <<'END'
read -r rows
[ "$rows" != 2 ] || { echo 'RecursionError: too deep' >&2 && exit 1; }
END
gives 2 'is a buffer never flushed' tilefract test ./never-flushes
gives 2 'clue: it crashed on every input' tilefract test sh -c 'kill -SEGV $$'

# It reads one number. Its output for 1 has a block of about 4 by 4, and also one of 2 by 2.
program two-blocks <<'END'
read -r n rest
case $n in
1) printf '1 2 1 2\n2 1 2 1\n2 2 2 2\n1 0\n0 2\n' ;;
2) printf '1 4 1 4\n2 3 2 3\n2 4 2 4\n3 2 3 2\n4 1 4 1\n4 2 4 2\n3 4 3 4\n4 3 4 3\n4 4 4 4\n' ;;
esac
END
gives 2 'cannot learn the input' tilefract test ./two-blocks
# Its first lines pass for a list of any size.
program times-table <<'END'
read -r n rest
awk -v side=$((1 << n % 6)) 'BEGIN {
    print "1 2 1 2\n2 1 2 1\n2 2 2 2"
    for (y = 1; y <= side; y++)
        for (x = 1; x <= side; x++)
            printf "%d%s", x * y == side && (x == 1 || y == 1) ? 0 : x * y, x < side ? " " : "\n"
}'
END
gives 2 'cannot learn the input' tilefract test ./times-table
holds test "$(grep -c 'tilings are right' err)" = 0

# While we do not know how a program counts, a failure must hold under every way.
program same-board <<'END'
read -r k && read -r row column && [ "$row" -ge 1 ] && [ "$column" -ge 1 ] || kill -SEGV $$
tilefract board "$k" 0 0 -l order | sed '1s/^0/9/; $s/[0-9]*$/9/'
END
gives 1 'did not follow the two numbers' tilefract test ./same-board
holds test "$(grep -c crash out)" = 0
program right-at-first <<'END'
read -r k && read -r row column
tilefract board "$k" "$column" "$row" -l order --base 1 --origin bottom |
    if [ "$k" = 1 ]; then cat; else sed -E 's/(^| )0( |$)/\12\2/; s/ [0-9]+$/ 9/'; fi
END
gives 1 'k = 2' tilefract test ./right-at-first
holds test "$(grep -c 'from k = 1' out)" = 0

# It counts from the bottom, and a slip covers its missing cell in almost half of the boards.
program from-bottom <<'END'
read -r k && read -r column row
tilefract board "$k" "$column" "$row" -l order --base 1 --origin bottom |
    if [ $(((row + column) % 2)) = 1 ]; then sed -E 's/(^| )0( |$)/\19\2/'; else cat; fi |
    sed -E '1s/[0-9]+$/99/'
END
gives 1 'the column and row from 1 at the bottom left' tilefract test ./from-bottom

# Its pieces fit no missing cell, and cover most of its marks. The few that are left tell.
program few-marks <<'END'
read -r k && read -r column row
tilefract board "$k" 0 0 -l order | awk -v x="$column" -v y=$(((1 << k) + 1 - row)) \
    'NR == 1 { $1 = 1 } NR == y && x == 2 || NR == y && x + y == 5 && x < 2 { $x = -1 } 1'
END
gives 1 'the column and row from 1 at the bottom left' tilefract test ./few-marks

# A damaged list is no sign that the program picks its cell.
says 'list one falls-through' 1 'k, then the row and column from 1' '!its own missing cell' \
    'the centre piece of the whole board is not in its place'
says 'list one old-hole' 1 'wrong answer at k = 2' '!k = 1 passes'
says 'list one early' 1 'the row and column from 1' 'it prints nothing'
# Its list counts from 1, but that is only a hint at how its input counts.
says list 0 'reads k, then the row and column from 0'

# A size that the program asks again for is no failure.
program asks-again <<'END'
while echo 'k, from 2 to 4:' && read -r k; [ "$k" != 2 ] && [ "$k" != 3 ] && [ "$k" != 4 ]; do :; done
read -r row column && tilefract board "$k" "$row" "$column"
END
gives 0 'ok up to k = 4; at k = 5 it asks for another size' tilefract test --timeout 1 ./asks-again
holds grep -q 'k = 1 was left out: it asks' out

# A failure shows the program's own lines, and a right answer.
says no-call 1 'On the input "2 / 0 0" it prints:' 'Number?    0   2   0   0' 'A right answer:'
STUDENT=no-call gives 1 'wrong answer at k = 3' tilefract test --sizes 3..4 ./student
program shifted <<'END'
tilefract totem "$@" | sed '4s/^/ /'
END
gives 1 $'\n   /__\\/__\\    /__\\/__\\\n' tilefract test ./shifted
holds test "$(grep -c '\^' out)" = 0
gives 1 'wrong answer from level 2; level 1 passes' tilefract test -j atcoder-abc357-c \
    sh -c 'tilefract totem -j atcoder-abc357-c | sed 5s/./x/'
gives 0 'up to 2187 rows' tilefract test -j boj-2447 tilefract totem -j boj-2447
holds grep -q '^note: -j went to the program' out

program silent <<'END'
set -- $(cat)
[ "$1" = 3 ] || tilefract board "$1" "$2" "$3"
END
gives 1 'clue: it ends with nothing printed' tilefract test ./silent

# An answer that cannot be read is not a wrong one.
program shy <<'END'
set -- $(cat)
if [ "$1" -ge 4 ]; then echo 'That is too large to show'; else tilefract board "$1" "$2" "$3"; fi
END
gives 2 'it passes up to k = 3, but no answer can be read' tilefract test ./shy
holds grep -q 'too large to show' err
holds test "$(grep -c '^clue' err)" = 0
program no-branch <<'END'
set -- $(cat)
if [ "$*" = '3 4 4' ]; then echo 'The board:'; else tilefract board "$1" "$2" "$3"; fi
END
gives 2 'clue: at this size, 63 of the 64 missing cells' tilefract test ./no-branch

# With no verdict, the real error comes before those of our wrong guesses.
program picky <<'END'
read -r k && read -r row || exit
case "$k $row" in
*' '*' '*) echo 'ValueError: invalid literal' >&2 ;;
*) echo 'TypeError: the real one' >&2 ;;
esac
exit 1
END
gives 2 'ValueError' tilefract test ./picky
holds test "$(grep -o '[A-Za-z]*Error' err | xargs)" = 'TypeError ValueError'

program too-deep <<'END'
read -r rows
case $rows in
0) echo 'KeyError: it has only read our closing 0' ;;
3) echo 'IndexError: the real one' ;;
*) echo 'RecursionError: too deep' ;;
esac >&2
exit 1
END
gives 2 'RecursionError' tilefract test ./too-deep
holds test "$(grep -o '[A-Za-z]*Error' err | xargs)" = 'IndexError RecursionError KeyError'
gives 2 'it crashed' tilefract test sh -c '! grep -q -e -1 || kill -SEGV $$; yes hello | head -n 4'
holds test "$(grep -c '^clue' err)" = 0

program one-error <<'END'
while read -r line; do printf 'What is %s?\nTry again.\n' "$line"; done
echo 'EOFError: no more input' >&2
exit 1
END
gives 2 'EOFError' tilefract test ./one-error
holds test "$(grep -c EOFError err)" = 1

program hangs <<'END'
echo >>launches
exec sleep 60
END
: >launches
gives 2 'ran out of time (--timeout' tilefract test --timeout 1 ./hangs
launches_at_most 3
holds grep -q '^clue: no run came to an end' err

program waits-for-minus <<'END'
read -r size rest
grep -q -e -1 || exec sleep 60
tilefract totem "$size" --rule cross --motif X
END
gives 0 'up to a negative number' tilefract test --timeout 1 --sizes 1..3 ./waits-for-minus

# A damaged triangle is still no carpet, and it may hang on a carpet's numbers.
program short-base <<'END'
read -r rows
[ "$rows" != 9 ] || exec sleep 60
tilefract totem "$rows" --motif '  *  \n * * \n**** ' --fields rows
END
gives 1 'Check your base case' tilefract test --timeout 1 ./short-base

program only-last-rows <<'END'
read -r size rest
grep -q '^0' || exec sleep 60
tilefract totem "$size" | tail -n 2
END
gives 2 'may be drawing the figure of luogu-p1498' tilefract test --timeout 1 ./only-last-rows

# A carpet that hangs on a count of rows that its problem never gives.
program carpet <<'END'
read -r rows
tilefract totem "$rows" --rule carpet --motif '*' --fields rows || { echo >>hung && sleep 60; }
END
gives 0 'the count of rows' tilefract test ./carpet
holds test ! -e hung

# It hangs on an empty input, which is what it gets beside arguments.
program cell-first <<'END'
set -- $(cat)
[ $# -gt 0 ] || exec sleep 60
tilefract board -k "$3" -y "$1" -x "$2" -l order
END
gives 0 'ok on' tilefract test --timeout 1 --sizes 1..3 ./cell-first

# Progress is for a terminal alone.
holds test ! -s err
if has script && script -qec true /dev/null >/dev/null 2>&1; then
    gives 0 'Run 5. On the input' script -qec 'tilefract test --sizes 1..2 ./student' /dev/null
fi
