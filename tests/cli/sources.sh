#!/usr/bin/env bash
# tilefract test, on source files: building them, naming a line, and how far they reach.
# shellcheck disable=SC1003,SC2016 # dollars and backslashes must arrive as they are
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

unset CC CXX
mkdir scratch class
export TMPDIR=$PWD/scratch
quick=(tilefract test --rounds 0 --sizes 1..2)

cat >right.c <<'END'
#include <math.h>
#include <stdio.h>
int board[1024][1024], count;
void cover(int top, int left, int side, int row, int column)
{
    int half = side / 2, piece = side > 1 ? ++count : 0;
    for (int q = 0; q < 4 && side > 1; q++) {
        int has = q == 2 * (row >= top + half) + (column >= left + half);
        int r = has ? row : top + half - 1 + q / 2, c = has ? column : left + half - 1 + q % 2;
        if (!has) board[r][c] = piece;
        cover(top + q / 2 * half, left + q % 2 * half, half, r, c);
    }
}
int main(void)
{
    int k, row, column, side;
    if (scanf("%d %d %d", &k, &row, &column) != 3) return 1;
    side = (int)pow(2, k);
    cover(0, 0, side, row, column);
    for (int r = 0; r < side; r++, puts(""))
        for (int c = 0; c < side; c++) printf("%d ", board[r][c]);
    return 0;
}
END
sed 's/\[1024\]\[1024\]/[1024][100]/' right.c >hundred.c
sed 's/\[1024\]\[1024\]/[1024][3]/' right.c >narrow.c
sed 's/int half = side/int half = size/' right.c >broken.c

gives 0 'up to k = 10' tilefract test right.c
gives 2 $'broken.c does not compile\nbroken.c:6: ' tilefract test broken.c
holds grep -q '^    int half = size' err
sed 's/^    int k, row.*/&\n#ifndef ONLINE_JUDGE\n    freopen("in.txt", "r", stdin);\n#endif/' right.c >at-home.c
gives 0 'ok on' "${quick[@]}" at-home.c
gives 0 'ok up to k = 6; at k = 7 ' tilefract test hundred.c
holds test "$(grep -c '^cause' out)" = 0
gives 1 'wrong answer' tilefract test --sizes 6..7 --rounds 0 hundred.c

echo 'int main(void) { return 0; }' >empty.c
if cc -fsanitize=address,undefined empty.c -o empty 2>/dev/null && ./empty; then
    gives 0 $'\nhundred.c:10: index ' tilefract test hundred.c
    gives 1 $'\nnarrow.c:10: index 3 out of bounds' tilefract test narrow.c
    holds grep -qx '    if (!has) board\[r\]\[c\] = piece;' out
    holds test "$(grep -c '^cause\|^clue' out)" = 0
    sed 's/^    side = .*/& if (k == 2) board[row - 1000000][0] = 1;/' right.c >below.c
    gives 1 'That index is below 0' tilefract test board --fields k,y,x --read loose --sizes 1..2 below.c
    holds test "$(grep -c 'large enough' out)" = 0
    # The faulty line does no harm, and what is left from the first case does.
    cat >leftover.c <<'END'
#include <stdio.h>
char page[16][16];
volatile int last = 2, spare[2][2];
int main(void)
{
    for (int n; scanf("%d", &n) == 1 && n > 0 && n < 5;) {
        const int side = 1 << (n - 1);
        spare[0][last] = 0;
        for (int cell = 0; cell < side * side; cell++)
            page[cell / side][cell % side] = (cell / side & cell % side) == 0 ? '#' : ' ';
        for (int row = 0; row < side; row++) puts(page[row]);
    }
    return 0;
}
END
    gives 1 'cause: leftovers' tilefract test --sizes 2..4 leftover.c
    holds grep -q '^leftover.c:8: ' out
    # This line is at fault on right answers too, so the report goes on to the real slip.
    sed 's/^    side = .*/& board[0][k + 1023] = 0;/; s/^        cover(top + q/        if (q != 1) cover(top + q/' \
        right.c >harmless.c
    gives 1 'clue: the top right quadrant is not tiled' tilefract test harmless.c
    holds grep -q '^harmless.c:18: ' out
    holds grep -q 'may not be why this run fails' out
    holds grep -q '^Is the array large enough' out
    holds test "$(grep -c '^cause' out)" = 0
    sed 's/^    int half = /    cover(top, left, side, row, column); &/' right.c >endless.c
    gives 2 'stack-overflow' tilefract test endless.c
    gives 1 'the call above repeats' tilefract test board --fields k,y,x endless.c
    holds grep -q '^endless.c:6: ' out
    sed 's/^    int k, row.*/& volatile char page[1 << 30]; page[0] = 0;/' right.c >huge.c
    gives 1 'no local array is huge' tilefract test board --fields k,y,x huge.c
else
    has 'a compiler with sanitizers'
fi

# The compiler is the one in CC. Only a failure is built twice, and a plain compiler is enough.
program plain-cc <<'END'
echo >>builds
case $* in *-fsanitize*) exit 1 ;; esac
exec cc "$@"
END
CC='./plain-cc -DX' gives 0 'ok on' "${quick[@]}" right.c
holds test "$(wc -l <builds)" -eq 1
CC=./plain-cc gives 1 'wrong answer from k = 2' tilefract test narrow.c
holds test "$(wc -l <builds)" -eq 3
CC=absent-cc refuses 1 'there is no absent-cc' test right.c

for name in 'a b' "it's" '$(touch hit)' '-o' '@x' $'new\nline' '"*?\' 'é%s'; do
    cp -- narrow.c "$name.c"
    gives 1 'wrong answer from k = 2' "${quick[@]}" -- "$name.c"
done
holds test ! -e hit

if has c++; then
    sed 's/^int board.*/#include <vector>\nstd::vector<std::vector<int>> board(4, std::vector<int>(4)); int count;/' \
        right.c >vector.cxx
    gives 1 'wrong answer from k = 3' tilefract test vector.cxx
    holds grep -q '^vector.cxx:11: ' out
fi

if has python3; then
    cat >rows.py <<'END'
rows = [" /\\ ", "/__\\"]
for _ in range(int(input()) - 1):
    margin = " " * (len(rows[0]) // 2)
    rows = [margin + row + margin for row in rows] + [row + row for row in rows]
print("\n".join(rows))
END
    sed 's|//|/|; 1s/$/; import warnings; warnings.warn("old")/' rows.py >divides.py
    sed 's|rows:|rows|; s|1):|1)|' rows.py >colon.py
    gives 0 'ok on' "${quick[@]}" rows.py
    gives 1 $'divides.py:3: TypeError: ' tilefract test -j luogu-p1498 divides.py
    gives 2 $'colon.py does not compile\ncolon.py:2: SyntaxError' tilefract test colon.py
    printf 'try:\n    {}[1]\nexcept KeyError:\n    raise Exception("bad")\n' >chain.py
    gives 1 'chain.py:4: Exception: bad' tilefract test totem chain.py
    # The stack runs out on a line that is right.
    printf 'def half(n):\n    return int(str(n))\ndef draw(n):\n    half(n)\n    draw(n)\ndraw(1)\n' >deep.py
    gives 1 'deep.py:5: RecursionError' tilefract test totem deep.py
    # It fails to read an argument only where we gave it none.
    printf 'import sys\nprint(sys.argv[1])\n' >echoes.py
    gives 2 $'wrong guess at its input.\nOn the input "2 / 1 1 / 0" it crashed' tilefract test echoes.py
    holds test "$(grep -c '^clue' err)" = 0
    holds test ! -e __pycache__
fi

# A script with a run bit and a #! line is run as it is, whatever its name.
program script.py <<<'tilefract totem'
gives 0 'ok on' "${quick[@]}" ./script.py

if has javac; then
    cat >'alice 1.java' <<'END'
/* public class Wrong { */ package week.three;
class Helper { static String row(char[] cells) { return new String(cells) + "}".substring(1); } }
public interface Shape {}
class Main {
    public static void main(String[] words) {
        int side = 1 << new java.util.Scanner(System.in).nextInt() - 1;
        char[][] page = new char[side][4];
        for (int cell = 0; cell < side * side; cell++)
            page[cell / side][cell % side] = (cell / side & cell % side) == 0 ? '#' : ' ';
        for (char[] cells : page) System.out.println(Helper.row(cells).substring(0, side));
    }
}
END
    gives 1 $'alice 1.java:9: ArrayIndexOutOfBoundsException' tilefract test totem --rule corner \
        --sizes 3..4 'alice 1.java'
    holds grep -q 'size 3 passes' out
    # A comment in GBK, as an editor on Chinese Windows saves it.
    { printf '// \306\345\305\314\r\n' && cat 'alice 1.java'; } >gbk.java
    gives 0 'ok on' tilefract test totem --rule corner --sizes 3 gbk.java
fi

# A size whose failures are slow is not tried to its end.
program slow <<'END'
set -- $(cat)
[ "$1" != 3 ] || { echo >>slow-runs && sleep 2 && kill -SEGV $$; }
tilefract board "$@"
END
gives 1 'wrong answer from k = 3: it crashed' tilefract test board --sizes 2..3 ./slow
holds test "$(wc -l <slow-runs)" -eq 1

# The README's recipe for a class gives every student a line, under one specification.
ln -s "$TILEFRACT" tilefract
cp right.c class/ann.c
cp broken.c class/bob.c
sed 's/column >= left/column > left/' right.c >class/cy.c
tilefract source totem >class/dee.c
sed -n '/^for source in class/,/^done/p' "$ROOT/README.md" >recipe
gives 0 'class/ann.c: ok ' bash recipe
holds test "$(wc -l <out)" -eq 4
holds grep -q '^class/bob.c: .*does not compile' out
holds grep -q '^class/cy.c: wrong answer .*cause: wrong quadrant' out
holds grep -q '^class/dee.c: wrong answer ' out

holds rmdir scratch
