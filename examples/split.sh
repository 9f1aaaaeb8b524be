#!/usr/bin/env bash
# Prints a large grid or totem in windows of whole rows, several at a time, and joins them in order.
#
#   split.sh ROWS PARTS COMMAND [OPTION]...       split.sh 16384 8 board -k 14 -x 5 -y 9 >grid.txt
#
# It uses GNU parallel if that is installed, and otherwise, or with SPLIT_WITH=xargs, xargs -P.
# PARALLEL='--sshlogin one,two' spreads the parts over hosts that have tilefract.
# TILEFRACT names the program. Parts wait for their turn in TMPDIR, which needs room for them all.
set -euo pipefail

fail() {
    printf 'split.sh: %s\n' "$1" >&2
    exit 2
}

[[ $# -ge 3 && $1 =~ ^[1-9][0-9]{0,17}$ && $2 =~ ^[1-9][0-9]{0,5}$ ]] ||
    fail 'usage: split.sh ROWS PARTS COMMAND [OPTION]...'
declare -ri rows=$1 height=$((($1 + $2 - 1) / $2)) everything=$((1 << 62))
declare -ri parts=$(((rows + height - 1) / height))
shift 2
declare -r tilefract=${TILEFRACT:-tilefract}

[[ $1 == board || $1 == totem ]] || fail 'COMMAND must be board or totem'
previous=''
for word in "$@"; do
    case $previous:$word in
    --sep:* | --eol:* | --hole-mark:* | --motif:* | --none:*) word='' ;; # a value, not an option
    *:-o* | *:--output | *:--output=*) fail 'it writes to standard output: use >FILE, not -o' ;;
    *:--window | *:--window=*) fail 'it sets --window itself' ;;
    esac
    previous=$word
done

# A call can be split if its first two rows, printed apart, are the same as printed together.
sample() {
    "$tilefract" "$@" </dev/null | od -An -v -tx1 | tr -d ' \n'
}
together=$(sample "$@" --window 6x2) || fail 'the call does not work with a window'
if ((parts > 1)) && [[ $together != "$(sample "$@" --window 6x1)$(sample "$@" --window 6x1+0+1)" ]]; then
    fail 'this cannot be split into rows: it takes a grid, with no --steps, --before or --after'
fi

# The arguments of each part, ended by NULs so that no runner reads them as anything but text.
# Windows are clipped, so each takes every column, and the last takes every row that is left.
list_arguments() {
    local -r folder=$1
    local -i part
    shift
    for ((part = 0; part < parts; part++)); do
        printf '%s\0' "$@" \
            "--window=${everything}x$((part + 1 < parts ? height : everything))+0+$((part * height))" \
            "--output=${folder:-"-"}${folder:+/$part}"
    done
}

if [[ ${SPLIT_WITH:-parallel} == parallel && $(parallel --version 2>/dev/null) == 'GNU parallel'* ]]; then
    list_arguments '' "$@" |
        parallel --null --keep-order --halt now,fail=1 -N $(($# + 2)) --quote "$tilefract"
else
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    list_arguments "$scratch" "$@" |
        xargs -0 -n $(($# + 2)) -P "$(getconf _NPROCESSORS_ONLN)" "$tilefract" ||
        fail 'a part failed'
    for ((index = 0; index < parts; index++)); do cat "$scratch/$index"; done
fi
