#!/usr/bin/env bash
# Files, pipes and their failures.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

calls=(--help --version 'check --help' judges 'gen board' 'source totem' 'check totem -n 1 /dev/null' 'totem -n 9 --triangles')
endless=()
for format in grid pieces cells outline unicode ansi svg png trace; do
    calls+=("board -k 1 -x 0 -y 0 -f $format")
    size=16
    [[ $format == svg ]] && size=11
    endless+=("board -k $size -x 0 -y 0 -f $format")
done
for format in grid svg png; do calls+=("totem -n 1 -f $format"); done
endless+=('totem -n 20' 'totem -n 10 -f svg' 'totem -n 15 -f png' 'board -s 999999 -f cells'
    'board -k 10 -x 0 -y 0 --steps piece' 'board -k 20 -x 0 -y 0 -l scan')

to_full_disk() { "$@" >/dev/full; }
to_closed_stream() { "$@" >&-; }
from_closed_stream() { "$@" <&-; }
# The reader has come and gone before the program starts.
to_closed_pipe() {
    (
        exec 4<>pipe
        exec 5>pipe 4<&-
        "$@" >&5
    )
}
ignoring_sigpipe() {
    (
        trap '' PIPE
        "$@"
    )
}

mkfifo pipe
for call in "${calls[@]}" "${endless[@]}"; do
    read -ra words <<<"$call"
    [[ -e /dev/full ]] && gives 2 'No space left on device' to_full_disk tilefract "${words[@]}"
    gives 2 'standard output: Bad file descriptor' to_closed_stream tilefract "${words[@]}"
    gives 2 'Broken pipe' ignoring_sigpipe to_closed_pipe tilefract "${words[@]}"
    # A shell cannot undo a SIGPIPE that was ignored when it started.
    if [[ $(trap -p PIPE) == '' ]]; then
        gives 141 '' to_closed_pipe tilefract "${words[@]}"
        holds test ! -s err
    fi
done

refuses 1 'cannot open missing/file: No such file' totem -n 1 -o missing/file
refuses 1 'cannot read standard input: Is a directory' totem <.
refuses 1 'cannot read .: Is a directory' check totem -n 1 .
refuses 1 'cannot open missing: No such file' check totem missing /dev/null
echo 1 >problem
gives 2 'Bad file descriptor' from_closed_stream tilefract check totem problem
gives 0 '' to_closed_stream tilefract totem -n 1 -o file
holds cmp file <(tilefract totem -n 1)

# A file is opened only for a good case, and its ending picks the format.
echo keep >kept.png
refuses 1 'off the board' board -k 1 -x 2 -y 0 -o kept.png
refuses 1 '2^16' board -k 17 -x 0 -y 0 -o kept.png
refuses 1 'found' board -o kept.png <<<'1 1 x'
gives 1 'no tiling' tilefract board -s 8 -o kept.png
holds test "$(cat kept.png)" = keep
gives 2 'line 2: a second case starts here' tilefract board -o first.PNG <<<$'1 0 0\n2 0 0'
holds cmp first.PNG <(tilefract board -k 1 -x 0 -y 0 -f png)
tilefract board -j luogu-p1228 -k 1 -x 1 -y 1 -o preset.Svg
holds cmp preset.Svg <(tilefract board -k 1 -x 0 -y 0 -f svg)
tilefract totem -n 1 -f grid -o typed.svg
holds cmp typed.svg file

gives 0 'write a .svg file' tilefract totem 1 -o typed.JPG
holds cmp typed.JPG file

# The output may be the input. It is replaced only when all went well.
for ((index = 0; index < 5000; index++)); do echo 2 1 1; done >problems
cp problems both
tilefract board <problems >answers
# shellcheck disable=SC2094 # that is the point
{
    gives 0 '' tilefract board -o both <both
    holds cmp both answers
    # The new file takes no name that is in use, not even by a link that leads nowhere.
    cp problems linked
    ln -s nowhere linked.new1
    echo keep >linked.new2
    gives 0 '' tilefract board -o linked <linked
    holds cmp linked answers
    holds test ! -e nowhere -a -L linked.new1 -a "$(cat linked.new2)" = keep
    echo '1 0 0 junk' >both
    gives 2 junk tilefract board -o both <both
    holds test "$(cat both)" = '1 0 0 junk'
    cp problems both
    holds tilefract board <both >>both
    holds cmp both <(cat problems answers)
}
tilefract board -o pipe <problems &
sleep 0.2 # so that the reader comes second
holds cmp answers pipe
wait $!
gives 2 junk tilefract board -o never < <(echo junk)
holds test ! -e never
gives 0 '' tilefract totem -j poj-1941 -o both <<<0
holds test ! -s both

# Each case is answered before the next is typed, and what follows the last is left unread.
mkfifo typed answered
tilefract board <typed >answered &
exec 6>typed 7<answered
echo 0 0 0 >&6
read -r -t 20 line <&7
holds test "${line:-}" = 7
exec 6>&- 7<&-
wait $!
holds test "$(printf '1 0 0 0\nrest' | { tilefract board --cases count && cat; })" = $'7\nrest'

# A file past 2 GiB opens in a 32-bit build too. This one takes no room on the disk.
dd if=/dev/null of=huge bs=1048576 seek=3000 2>/dev/null
gives 1 'found a NUL byte' tilefract check totem -n 1 huge
rm huge

# Progress goes to standard error alone, on one line.
tilefract board -k 9 -x 0 -y 0 --progress 2>progress | { sleep 2 && cat; } >slow
holds cmp slow <(tilefract board -k 9 -x 0 -y 0)
holds grep -Eq $'^\rcase 1: [0-9]{1,2}%, [0-9:]+ left.*\rcase 1: 100%' progress
holds test "$(wc -l <progress)" -eq 1
gives 0 '100%' tilefract check board -k 9 -x 0 -y 0 --progress slow
gives 0 '100%' tilefract totem -n 3 --steps level --progress
gives 1 $'left\ntilefract: case 2' tilefract board --fields side --progress <<<'6 5'

with_errors_closed() { "$@" 2>&-; }
gives 0 '/__' with_errors_closed tilefract totem -n 1 --progress
gives 2 '' with_errors_closed tilefract totem -n 0

# An endless answer is wrong promptly.
endless_line() { tr '\0' "$1" </dev/zero; }
for call in 'board -k 3 -x 0 -y 0 -l order' 'board -k 3 -x 0 -y 0 -f cells' 'totem -n 3'; do
    read -ra words <<<"$call"
    for byte in '\0' ' ' '\n' 1 0 A; do
        gives 1 'wrong answer' tilefract check "${words[@]}" <(endless_line "$byte" 2>/dev/null)
    done
    gives 1 'wrong answer after' tilefract check "${words[@]}" <(tilefract "${words[@]}" && yes 2>/dev/null)
done

# A bad problem is never a verdict, even after a wrong case.
echo '1 0 0  1 9 9' >problem
refuses 1 'problem: line 1: x 9 is off the board' check board problem /dev/null
refuses 1 'no tiling' check board -s 8 /dev/null

# Nothing that is read is overwritten, and no temporary file is left.
echo junk >a.svg
refuses 1 'would overwrite' check board -k 1 -x 0 -y 0 a.svg --draw ./a.svg
# shellcheck disable=SC2094 # that is the mistake
refuses 1 'would overwrite' check board -k 1 -x 0 -y 0 --draw a.svg <a.svg
holds test "$(cat a.svg)" = junk -a ! -e both.new1
