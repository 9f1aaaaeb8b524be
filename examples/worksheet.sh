#!/usr/bin/env bash
# Makes three pictures for a lesson: an empty board to fill in, the first step of the proof, and a
# numbered answer key.
#
#   worksheet.sh K X Y [FOLDER]        worksheet.sh 3 5 2 handout
#
# The board is 2^K by 2^K and lacks column X, row Y, counted from 0. The files are blank.svg,
# step.svg and key.svg. TILEFRACT names the program.
set -euo pipefail

if (($# < 3 || $# > 4)); then
    echo 'worksheet.sh: usage: worksheet.sh K X Y [FOLDER]' >&2
    exit 2
fi
tilefract=$(dirname -- "$0")/../tilefract
[[ -x $tilefract ]] || tilefract=tilefract
declare -ra board=("${TILEFRACT:-$tilefract}" board -k "$1" -x "$2" -y "$3" --rulers -f svg)
declare -r folder=${4:-.}

# The pictures are made apart first, so that a failure leaves none of them.
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
"${board[@]}" --frame 0 --colour none -o "$scratch/blank.svg"
"${board[@]}" --frame 1 --colour depth -o "$scratch/step.svg"
"${board[@]}" --label order --colour depth -o "$scratch/key.svg"
mkdir -p -- "$folder"
mv -- "$scratch"/{blank,step,key}.svg "$folder"
printf '%s\n' "$folder"/{blank,step,key}.svg
