#!/bin/sh
# tilefract check as the checker of a testlib-style judge, such as Hydro.
#
#   testlib-checker.sh INPUT OUTPUT ANSWER
#
# OUTPUT is the contestant's. The jury's ANSWER is not read, since a tiling is proved from the rules.
# Exit status: 0 ok; 1 wrong answer; 3 FAIL. The message on standard error starts with those words.

# Your problem's dialect. Edit this, or set the variables.
check() {
    "${TILEFRACT:-tilefract}" check "${TILEFRACT_COMMAND:-board}" \
        ${TILEFRACT_JUDGE:+--judge "$TILEFRACT_JUDGE"} -- "$@"
}

if [ $# -lt 3 ]; then
    echo 'FAIL usage: testlib-checker.sh INPUT OUTPUT ANSWER' >&2
    exit 3
fi
message=$(check "$1" "$2" 2>&1)
case $?:$message in
'0:ok '*) status=0 ;;
'1:wrong answer '*) status=1 ;;
*) status=3 message="FAIL $message" ;;
esac
printf '%s\n' "$message" >&2
exit $status
