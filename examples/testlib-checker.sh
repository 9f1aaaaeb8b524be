#!/bin/sh
# tilefract check as the checker of a testlib-style judge, such as Hydro.
#
#   testlib-checker.sh INPUT OUTPUT ANSWER [REPORT]
#
# OUTPUT is the contestant's. The jury's ANSWER is checked first.
# Exit status: 0 ok; 1 wrong answer; 3 FAIL. The message starts with those words. It goes to
# standard error, and to the file REPORT too.

# Your problem's options. Edit these, or set the variables.
check() {
    "${TILEFRACT:-tilefract}" check "${TILEFRACT_COMMAND:-board}" \
        ${TILEFRACT_JUDGE:+--judge "$TILEFRACT_JUDGE"} -- "$@" 2>&1
}

if [ $# -lt 3 ]; then
    echo 'FAIL usage: testlib-checker.sh INPUT OUTPUT ANSWER [REPORT]' >&2
    exit 3
fi
if message=$(check "$1" "$3"); then
    message=$(check "$1" "$2")
    case $?:$message in
    '0:ok '*) status=0 ;;
    '1:wrong answer '*) status=1 ;;
    *) status=3 message="FAIL $message" ;;
    esac
else
    status=3 message="FAIL the jury's answer does not pass: $message"
fi
printf '%s\n' "$message" >&2
if [ $# -ge 4 ]; then
    printf '%s\n' "$message" >"$4" || exit 3
fi
exit $status
