#!/usr/bin/env bash
# Each limit, at its value and one past it.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

at() {
    echo board -k "$1" -x 0 -y 0
}
read -ra k1 <<<"$(at 1)"
read -ra k62 <<<"$(at 62)"

starts "${k62[@]}" --window 1x1+4611686018427387903+4611686018427387903
refuses 1 'from 0 to 62' board -k 63 -x 0 -y 0 --window 1x1
starts board -s 4611686018427387904x3 --window 1x1
refuses 1 '2^62' board -s 3x4611686018427387905 --window 1x1
refuses 1 'from 1 to' board -s 0
starts totem -n 61 --window 1x1
refuses 1 'from 1 to 61' totem -n 62 --window 1x1
refuses 1 'from 1 to 61' totem -n 0

for format in grid pieces; do
    starts "${k62[@]}" -f $format --window 2199023255552x1
    refuses 1 '2^41' "${k62[@]}" -f $format --window 2199023255553x1
done
refuses 1 '--window' "${k62[@]}" --window 4294967296x4294967296
starts totem -n 20
refuses 1 '2^41' totem -n 21
starts board -k 32 -x 0 -y 0 --steps level --window 262144x262144
refuses 1 'in 32 frames' board -k 32 -x 0 -y 0 --steps level --window 262144x262145
refuses 1 '2^41' board -k 32 -x 0 -y 0 --steps piece --window 1x1
gives 0 '4' tilefract "${k1[@]}" --window 18446744073709551615x99999999999999999999+1+1

for option in --label=order --steps=level; do
    starts board -k 32 -x 0 -y 0 --window 1x1 $option
    refuses 1 'k = 32' board -k 33 -x 0 -y 0 --window 1x1 $option
done
starts board -s 1048576x3 -l scan
refuses 1 '2^20' board -s 1048577x6 -l scan

starts "${k62[@]}" -f svg --window 4194304x1
refuses 1 '2^22' "${k62[@]}" -f svg --window 4194305x1
starts board -k 13 -x 0 -y 0 -f svg --steps piece --window 4096x1
refuses 1 '2^12' board -k 13 -x 0 -y 0 -f svg --steps piece --window 4097x1
starts "${k62[@]}" -f png --window 65536x1
refuses 1 '2^16' "${k62[@]}" -f png --window 1x65537
starts "${k1[@]}" -f png --scale 32768
refuses 1 'a smaller --scale' "${k1[@]}" -f png --scale 32769
starts totem -n 15 -f png
refuses 1 '2^16' totem -n 16 -f png
starts "${k1[@]}" -f svg --scale 4294967296
refuses 1 'from 1 to' "${k1[@]}" -f svg --scale 4294967297
refuses 1 'from 1 to' "${k1[@]}" -f svg --scale 0

starts "${k1[@]}" --width 64
refuses 1 'from 0 to 64' "${k1[@]}" --width 65
text=$(printf '%0254d' 0)
for option in --sep --eol --hole-mark --before --after --none; do
    starts "${k1[@]}" $option "$text{}"
    refuses 1 '256 bytes' "${k1[@]}" $option "$text{}0"
done

gives 1 'wrong answer' tilefract check board -k 14 -x 0 -y 0
refuses 1 '2^28' check board -s 16383x16386
gives 1 'wrong answer' tilefract check board -s 1048576x3
refuses 1 '2^20' check board -s 1048577x6
gives 1 'wrong answer' tilefract check totem -n 16
refuses 1 'size 16 for the totem' check totem -n 17
gives 0 ok tilefract check "${k1[@]}" -l order --max-number 1073741824 \
    <<<$'0 1073741824\n1073741824 1073741824'
refuses 1 '1073741824' check "${k1[@]}" -l order --max-number 1073741825

gives 0 NO tilefract board -s 1x3000000000000 --none 'NO\n'
gives 0 ok tilefract check board -s 1x3000000000000 --none 'NO\n' <<<NO
refuses 1 'line 2: 1073741824 by' board <<<$'\n30 0 0'
refuses 1 'line 3: --window' board --window 1x1+5+5 <<<$'\n\n1 0 0'
refuses 1 'line 1: a board of' check board - /dev/null <<<'15 0 0'
refuses 1 '64 MiB' inspect < <(yes '1 2' 2>/dev/null)
refuses 1 'size 11 for the totem' inspect < <(tilefract totem 12)
refuses 1 '2^24 characters' inspect < <(echo 'How many rows?' && tilefract totem 9 --rule carpet)
# A large board may have few signs too.
gives 0 'ok 512 by 512 board' tilefract inspect -o drawing < <(tilefract board 9 0 0 -f outline)
gives 0 'ok 1024 by 1024 board' tilefract inspect -o drawing < <(tilefract board 10 0 0 | tr 12347 abcdX)
refuses 1 '2^22' inspect < <(tilefract board 12 0 0 --sep '' 2>/dev/null)

gives 1 'wrong answer' tilefract check board -k 1 -x 0 -y 0 --read loose < <(yes '1 2' 2>/dev/null | head -n 3000000)
gives 1 'list ends' tilefract check board -k 11 -x 0 -y 0 -f cells --draw list.png < <(tilefract board 11 0 0 -f cells | sed 5d)
holds test -s list.png

# librsvg refuses a million elements, so the largest pictures must have fewer.
for call in 'board 11 5 9' 'board 10 5 9 -l order' 'totem 10' 'totem 7 --rule carpet'; do
    read -ra words <<<"$call"
    holds test "$(tilefract "${words[@]}" -f svg | grep -o '<[a-z]' | wc -l)" -lt 1000000
done
refuses 1 'labels' board 11 5 9 -l order -f svg

# Memory. The C library's own mappings take part of each allowance.
quietly() {
    "$@" >/dev/null
}
holds within 8192 quietly tilefract "${k62[@]}" --window 9000000x2 -f unicode
holds within 8192 quietly tilefract totem -n 24 --window 99999999x2+0+16777214
holds within 30000 quietly tilefract board -k 13 -x 1 -y 1 -f png
holds within 8192 quietly tilefract board 11 1 1 -f ansi --colour depth -l order --rulers --window 2048x99
holds within 8192 quietly tilefract totem 9 --rule carpet
tilefract board -k 11 -x 1 -y 2 -l order >large
holds within 204800 quietly tilefract inspect -f grid large 2>err
gives 0 ok within 16384 tilefract check board -k 11 -x 1 -y 2 -l order large
if [[ ! ${SANITIZED:-} ]] && (ulimit -v 30000) 2>/dev/null; then
    gives 2 'out of memory' within 30000 tilefract check board -k 14 -x 0 -y 0 -f pieces
    gives 0 ok within 30000 tilefract check "${k1[@]}" -l order --max-number 1073741824 <<<$'0 9\n9 9'
fi
