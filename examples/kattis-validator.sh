#!/bin/sh
# tilefract check as the output validator of a Kattis or ICPC judge.
#
#   kattis-validator.sh INPUT ANSWER FEEDBACK_DIR <OUTPUT
#
# The jury's ANSWER is not read, since a tiling is proved from the rules. The verdict goes to
# FEEDBACK_DIR/judgemessage.txt. Exit status: 42 accepted; 43 wrong answer; 1 the judge's own error.

# Your problem's dialect. Edit this, or set the variables.
check() {
    "${TILEFRACT:-tilefract}" check "${TILEFRACT_COMMAND:-board}" \
        ${TILEFRACT_JUDGE:+--judge "$TILEFRACT_JUDGE"} -- "$@"
}

if [ $# -lt 3 ]; then
    echo 'usage: kattis-validator.sh INPUT ANSWER FEEDBACK_DIR <OUTPUT' >&2
    exit 1
fi
message=$(check "$1" - 2>&1)
status=$?
printf '%s\n' "$message" >"${3%/}/judgemessage.txt" || exit 1
case $status:$message in
'0:ok '*) exit 42 ;;
'1:wrong answer '*) exit 43 ;;
esac
printf '%s\n' "$message" >&2
exit 1
