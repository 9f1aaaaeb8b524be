#!/bin/sh
# tilefract check as the output validator of a Kattis or ICPC judge.
#
#   kattis-validator.sh INPUT ANSWER FEEDBACK_DIR [OPTION]... <OUTPUT
#
# The OPTIONs are the problem's validator flags, and go on to check. The jury's ANSWER is checked
# first. The verdict goes to FEEDBACK_DIR/judgemessage.txt.
# Exit status: 42 accepted; 43 wrong answer; 1 the setter's error.

# Your problem's options. Edit these, set the variables, or use the flags.
check() {
    "${TILEFRACT:-tilefract}" check "${TILEFRACT_COMMAND:-board}" \
        ${TILEFRACT_JUDGE:+--judge "$TILEFRACT_JUDGE"} "$@" 2>&1
}

if [ $# -lt 3 ]; then
    echo 'usage: kattis-validator.sh INPUT ANSWER FEEDBACK_DIR [OPTION]... <OUTPUT' >&2
    exit 1
fi
input=$1 jury=$2 feedback=${3%/}/judgemessage.txt
shift 3
if message=$(check "$@" -- "$input" "$jury"); then
    message=$(check "$@" -- "$input" -)
    status=$?
else
    message="the jury's answer does not pass: $message"
    status=2
fi
printf '%s\n' "$message" >"$feedback" || exit 1
case $status:$message in
'0:ok '*) exit 42 ;;
'1:wrong answer '*) exit 43 ;;
esac
printf '%s\n' "$message" >&2
exit 1
