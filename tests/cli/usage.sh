#!/usr/bin/env bash
# The command line's grammar, and its errors.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

b=(board -k 2 -x 0 -y 1)
tilefract "${b[@]}" -l order >expected
same() {
    holds cmp expected <(tilefract "$@")
}
same board -k2 -x0 -y1 -lorder
same board 2 0 1 -l order
same board -l order 1 --fields y/side,x 4 0
same --label=order -y 1 board --size 4 -x 00
same board -k 9 -k 2 -x 0 -y 1 -l scan -l order -o - --
same board -j luogu-p1228 -j timus-1401 --base 0 -s4x4 -x 0 -y 1
same board -j luogu-p1228 -f grid -l order -k 2 -x 1 -y 2
gives 0 '-1 ' tilefract "${b[@]}" --hole-mark -1
gives 0 '2--2' tilefract "${b[@]}" --sep --
gives 0 '2222' tilefract "${b[@]}" --sep=
gives 0 'tilefract 1.' tilefract -V
gives 0 'Usage: tilefract totem' tilefract totem -n x -h --nonsense

refuses 2 'use board, totem, test, inspect, check, gen, source, judges or help'
refuses 2 'did you mean board?' bord
refuses 2 'did you mean totem?' help check totme
refuses 2 'did you mean --format?' board --fromat=grid
refuses 1 'did you mean unicode?' "${b[@]}" -f Unicod
refuses 1 'did you mean timus-1401?' board -j timus
refuses 2 'try: tilefract board -k 3 --base 1 -x 1 -y 1' board -k 3 --base 1
refuses 2 'try: tilefract board 3 1 0' board 3 1
refuses 2 'try: tilefract totem -n 3' -n 3
refuses 2 "try: tilefract check totem -j poj-1941 'a b'" check board -j poj-1941 'a b'
refuses 2 'too many operands: one case is n' totem 1 2
refuses 2 "unexpected operand '3'" "${b[@]}" 3
refuses 2 'the operands are the problem' totem 1 --cases zero
refuses 2 'cannot go with --read loose' check "${b[@]}" --read loose -l order
refuses 2 'strict or lines' check totem -n 1 --read tokens
refuses 2 'ends in .svg or .png' check "${b[@]}" --draw a.pdf
refuses 2 'nothing to see in ansi' "${b[@]}" -f ansi --colour none
refuses 2 '--first applies only' "${b[@]}" --first 0
refuses 1 'k 2 is outside --sizes 3..4' "${b[@]}" --sizes 3..4
refuses 2 "unknown option '--lab'" "${b[@]}" --lab order
refuses 2 "Try 'tilefract board --help'" board -z
refuses 2 '-y needs a value' board -k 2 -x 0 -y
refuses 2 '--pad takes no value' totem -n 1 --pad=1
refuses 2 "k '-k' is not a whole number" board -- -k
refuses 2 "unexpected operand 'a'" judges a b c d
refuses 2 '-k needs -x and -y' board -k 2 -x 0
refuses 2 'go together' board -s 4 -y 0
refuses 2 '-x needs -k or --size' board -x 0 -y 0
refuses 2 '--size cannot go with -k' "${b[@]}" -s 4
refuses 2 '--pad is not an option of board' "${b[@]}" --pad
refuses 2 '--fields describes problems' "${b[@]}" --fields k,x,y
refuses 2 '--axes does not apply to the grid format, only to pieces, cells or trace' "${b[@]}" --axes xy
refuses 2 '--codes applies only' "${b[@]}" -l order --codes 1234
refuses 2 '--label does not apply to the png' "${b[@]}" -l order -o a.png
refuses 2 '--before does not apply to the svg' "${b[@]}" -f svg --before x
refuses 2 '--steps needs --frame N' "${b[@]}" -f png --steps level
refuses 2 '--steps cannot go with --label scan' "${b[@]}" -l scan --steps level
refuses 2 '--window cannot go with --label scan' "${b[@]}" -l scan --window 1x1
refuses 2 'unknown escape' "${b[@]}" --eol '\q'
refuses 2 'unknown escape' "${b[@]}" --eol "\\"
refuses 2 '--label order belongs to the recursion' board -s 4 -l order
refuses 2 '--steps belongs to the recursion' board -s 7 -x 0 -y 0 --steps level
refuses 2 'no --window' totem -n 2 --steps level --window 2x2
refuses 2 '--format cannot go with --triangles' totem -n 2 --triangles -f grid
refuses 2 '--window cannot go with --triangles' totem -n 2 --triangles --window 1x1
refuses 2 'is a preset for the board command' totem -j timus-1401
refuses 2 'check needs one more word: board or totem' check
refuses 2 "unknown command 'check judges'" check judges
refuses 2 'no problem to check' check totem
refuses 2 'cannot both be standard input' check board -
refuses 2 "unexpected operand 'b'" check totem -n 1 a b
refuses 2 "unexpected operand 'c'" check totem a b c
refuses 2 '--output is not an option of check board' check "${b[@]}" -o a
refuses 2 'exact only' check totem -n 1 --accept any
refuses 2 '--max-number applies only' check "${b[@]}" --max-number 9
refuses 2 '--accept exact needs a square' check board -s 6 --accept exact
refuses 2 'checking an outline needs a square' check board -s 6 -f outline
refuses 2 'cannot be told apart' check "${b[@]}" --codes 5678
refuses 2 'cannot be told apart' check "${b[@]}" -l order --hole-mark 5
refuses 2 'cannot be told apart' check "${b[@]}" -l letter --hole-mark z
refuses 2 'cannot be told apart' check "${b[@]}" -l capital --hole-mark X
refuses 2 'cannot be told apart' check "${b[@]}" -f cells --sep 0

refuses 1 '-y 32 is off the board: rows run from 0 to 31' board -k 5 -x 0 -y 32
refuses 1 '-x 0 is off the board: columns run from 1 to 4' "${b[@]}" --base 1
for number in '' ' 2' +2 -2 2x 0x2 2.0 ２; do
    refuses 1 'is not a whole number' board -k "$number" -x 0 -y 0
done
for size in x 3x x3 3x4x5 3X4 '3 x4'; do refuses 1 'is not a size' board -s "$size"; done
for window in 3 3x 3x3+1 3x3+1+ 3x3+1+1+1 3x3-1-1; do
    refuses 1 'is not a window' "${b[@]}" --window "$window"
done
refuses 1 'is empty' "${b[@]}" --window 0x3
refuses 1 'lies outside' "${b[@]}" --window 1x1+0+4
for codes in 123 12345 1123 123a a,b,c a,b,c,a "a,b,c," "a b,c,d,e" a,b,c,123456789; do refuses 1 'four different digits' "${b[@]}" --codes "$codes"; done
for fields in '' k 'k x' 'w x y' 'k side x y' 'side w h'; do
    refuses 1 'does not describe a board' board --fields "$fields"
done
refuses 1 "has 'x' twice" board --fields 'k x x'
refuses 1 "has 'n'" board --fields n
refuses 1 'use shape, order, scan, letter or capital' "${b[@]}" -l 'shape|order'
refuses 1 'use grid, svg or png' totem -n 1 -f outline
refuses 1 'use level' totem -n 1 --steps piece
refuses 1 'luogu-p1228, luogu-p1911' board -j nosuch
refuses 1 "'a\\nb\\x1b%s'" "${b[@]}" -l $'a\nb\e%s'
refuses 1 '0...' "${b[@]}" -l "$(printf '%09999d' 0)"

gives 1 'not a multiple of 3; one missing cell would fix that' tilefract board -s 8
gives 1 'not a multiple of 3; it can be tiled whole' tilefract board -s 6 -x 0 -y 0
gives 1 '1 cell across is too thin' tilefract board -s 1x3
gives 1 '3 cells across is too thin' tilefract board -s 5x3
gives 1 'lacks row 1, column 3: the missing cell cannot' tilefract board -s 5x2 -x 3 -y 1 --base 1
gives 1 'or the centre' tilefract board -s 5 -x 1 -y 0
gives 1 '2nd from either end' tilefract board -s 5x8 -x 2 -y 6

# A gap is one printable character, and a separator stands only between cells.
gives 0 $'0 1\n1 1' tilefract totem 2 --rule '.#/##' --motif 1 --gap 0 --sep ' '
gives 0 $'__\\··\n··/\\·' tilefract totem 2 --gap · --window 5x2+3+1
holds test "$(tilefract totem 1 --sep ,)" = $' ,/,\\\n/,_,_,\\'
for gap in '' ab '\n' $'\t' $'\xff' '. '; do
    refuses 1 'is not one printable character' totem 1 --gap "$gap"
done

# A report counts a figure's columns in cells, and gives sizes in the problem's own numbers.
gives 1 'row 0, column 2:' tilefract check totem -j luogu-p5461 <(echo 2) <<<'0 0 1 1'
gives 1 'row 0, column 1:' tilefract check totem -n 2 --rule carpet --sep '··' <<<'#··x··#'
tilefract totem 3 --rule carpet >rug
loosely=(check totem --rule carpet --read loose --fields)
gives 0 'ok carpet of level 2 ' tilefract "${loosely[@]}" level <(echo 2) rug
gives 1 'it should be level 3' tilefract "${loosely[@]}" level <(echo 3) rug
gives 1 'this is 9 rows, not 27 rows' tilefract "${loosely[@]}" rows <(echo 27) rug
refuses 1 'a figure of level 20 is too large' check totem -j luogu-p5461 <(echo 20) rug

# --play shows a frame for each Enter, and the last one when the input ends.
holds cmp <(yes '' | tilefract board 2 0 1 --play | grep covers) <(tilefract board 2 0 1 -f trace | sed 's/$/ (column,row)/')
gives 0 'lacks 2,1: piece 1 covers 1,1 1,2 2,2 (column,row)' tilefract board -j luogu-p1228 1 1 2 --play -f outline </dev/null
steps_after() { printf '%b' "$1" | tilefract board 3 1 2 --play | grep -o 'step [0-9]*' | cut -c 6- | xargs; }
holds test "$(steps_after '\n\nb\n B\r\nb\n\nq\n\n')" = '1 2 3 2 1 1 2'
holds test "$(steps_after '\nb')" = '1 2 1 21'
gives 0 'q quits' tilefract totem 3 --play <<<q
holds test "$(echo | tilefract board 3 1 2 --play | grep -o 'step [0-9]*' | xargs)" = 'step 1 step 2 step 21'
gives 0 $'and 15 more\nstep 3 of 3' tilefract board 3 1 2 --play --steps level </dev/null
gives 0 'size 3 of 3' tilefract totem 3 --play </dev/null
refuses 2 'must be on the command line' board --play
refuses 2 '--play belongs to the recursion' board -s 2x3 --play
refuses 2 'to go with --play' board 1 0 0 --play -f svg

# A near miss gets the mended call, but only if that call works.
refuses 1 'try: tilefract check totem -n 3' check totem 3
refuses 2 'try: tilefract inspect -k 3 -x 1 -y 2' inspect 3 1 2
refuses 2 'try: tilefract gen board --sizes 8' gen board -k 8
refuses 2 'did you mean --color' board --colr shape
refuses 1 'did you mean luogu-p1228' board -j P1228
refuses 2 $'for the totem command\nTry' board 2 1 2 -j luogu-p1498
refuses 2 'a picture for -o cannot go with --triangles' totem 3 --triangles -o x.svg
gives 0 'gets the grid format, not csv' tilefract totem 1 -o x.csv
holds tilefract source totem -o main.c
holds cmp main.c <(tilefract source totem)

# The smallest board is not taken for the smallest figure.
gives 0 'ok 2 by 2 board' tilefract inspect <<<$'AA\n#A'

# A call that gets a cell outside its square covers a whole box. That is no slip in the numbering.
# A wrong comparison prints the same board, so one board names no cause.
gives 1 'The call for the bottom right quadrant must get it' \
    tilefract inspect -k 2 -x 1 -y 0 <<<$'2 0 3 3\n2 2 1 3\n4 1 5 5\n4 4 5 5'
holds test "$(grep -c '^cause' out)" = 0
